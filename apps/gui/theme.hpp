#pragma once

#include <QString>

namespace xge::gui {

/// "light" or "dark"; anything else gives the system's own look.
void useTheme(const QString& name);

}  // namespace xge::gui
