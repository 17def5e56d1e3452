#pragma once

#include <functional>
#include <memory>

#include "xge/window.hpp"

class QWidget;

namespace xge::gui {

/// The `objectName` of the widget that shows the game.
inline constexpr const char* gameViewName = "gameView";

/// A window that Qt draws: in the layout of `owner` or, if it `isApart`, on its own. While it has the
/// keyboard, a key that the game `binds` is the game's, and not a shortcut.
std::unique_ptr<Window> openQtWindow(const WindowSettings& settings, QWidget& owner, bool isApart,
                                     std::function<bool(Control)> binds);

}  // namespace xge::gui
