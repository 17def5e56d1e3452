#include "xge/input.hpp"

#include <algorithm>
#include <array>

#include "base/flat_map.hpp"
#include "base/limits.hpp"
#include "base/spelling.hpp"

namespace xge {
namespace {

// clang-format off
constexpr auto names = std::to_array<std::string_view>({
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
    "mouse.left", "mouse.right", "mouse.middle",
    "pad.a", "pad.b", "pad.x", "pad.y", "pad.up", "pad.down", "pad.left", "pad.right",
    "pad.start", "pad.back", "pad.lb", "pad.rb", "pad.lt", "pad.rt", "pad.ls", "pad.rs",
    "pad2.a", "pad2.b", "pad2.x", "pad2.y", "pad2.up", "pad2.down", "pad2.left", "pad2.right",
    "pad2.start", "pad2.back", "pad2.lb", "pad2.rb", "pad2.lt", "pad2.rt", "pad2.ls", "pad2.rs",
    "pad3.a", "pad3.b", "pad3.x", "pad3.y", "pad3.up", "pad3.down", "pad3.left", "pad3.right",
    "pad3.start", "pad3.back", "pad3.lb", "pad3.rb", "pad3.lt", "pad3.rt", "pad3.ls", "pad3.rs",
    "pad4.a", "pad4.b", "pad4.x", "pad4.y", "pad4.up", "pad4.down", "pad4.left", "pad4.right",
    "pad4.start", "pad4.back", "pad4.lb", "pad4.rb", "pad4.lt", "pad4.rt", "pad4.ls", "pad4.rs",
});
// clang-format on

// A world numbers its keys in a byte, and sets some values aside.
static_assert(names.size() < 255 - limits::bodyActions);

constexpr std::size_t firstOfPads = names.size() - padCount * padButtonCount;
static_assert(names[firstOfPads] == "pad.a");

}  // namespace

std::span<const std::string_view> controlNames() { return names; }

bool isMouseButton(Control control) { return !isPointer(control) && nameOf(control).starts_with("mouse."); }

Control padControl(std::size_t pad, PadButton button) {
  return static_cast<Control>(firstOfPads + pad * padButtonCount + static_cast<std::size_t>(button));
}

std::string_view nameOf(Control control) {
  if (isPointer(control)) return control == pointerX ? "mouse.x" : "mouse.y";
  return names.at(static_cast<std::size_t>(control));
}

std::optional<Control> findControl(std::string_view name) {
  static const auto controls = [] {
    FlatMap<std::string_view, Control> all{{nameOf(pointerX), pointerX}, {nameOf(pointerY), pointerY}};
    for (std::size_t index = 0; index < names.size(); ++index) {
      all.emplace(names[index], static_cast<Control>(index));
    }
    return all;
  }();
  const auto found = controls.find(lowerCase(name));
  return found == controls.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace xge
