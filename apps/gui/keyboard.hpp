#pragma once

#include <optional>

#include "xge/input.hpp"

class QKeyEvent;

namespace xge::gui {

/// By the key's place, where the system says what that is, and otherwise by its label.
std::optional<Control> controlOf(const QKeyEvent& event);

}  // namespace xge::gui
