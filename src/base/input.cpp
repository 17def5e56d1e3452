#include "xge/input.hpp"

#include <algorithm>
#include <array>

#include "base/spelling.hpp"

namespace xge {
namespace {

// clang-format off
constexpr auto names = std::to_array<std::string_view>({
    "mouse.x", "mouse.y",
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "num0", "num1", "num2", "num3", "num4", "num5", "num6", "num7", "num8", "num9",
    "numpad0", "numpad1", "numpad2", "numpad3", "numpad4",
    "numpad5", "numpad6", "numpad7", "numpad8", "numpad9",
    "add", "subtract", "multiply", "divide",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12", "f13", "f14", "f15",
    "space", "enter", "escape", "backspace", "tab", "left", "right", "up", "down",
    "home", "end", "pageup", "pagedown", "insert", "delete", "pause", "menu",
    "lshift", "rshift", "lcontrol", "rcontrol", "lalt", "ralt", "lsystem", "rsystem",
    "[", "]", ";", ",", ".", "'", "/", "\\", "~", "=", "-",
});
// clang-format on

}  // namespace

std::span<const std::string_view> controlNames() { return names; }

std::string_view nameOf(Control control) { return names.at(static_cast<std::size_t>(control)); }

std::optional<Control> findControl(std::string_view name) {
  const auto index = std::find(names.begin(), names.end(), lowerCase(name)) - names.begin();
  if (index == std::ssize(names)) return std::nullopt;
  return static_cast<Control>(index);
}

}  // namespace xge
