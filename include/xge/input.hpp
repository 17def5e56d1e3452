// Keys, buttons and the pointer.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace xge {

/// Something that a player works, such as a key: an index into `controlNames()`. Store the name, not the
/// index.
enum class Control : std::uint8_t {};

/// One change of one control. A frame's input is a list of these, in the order that they happened.
struct Input {
  Control control{};
  double value = 0;  ///< For a key, 1 is down and 0 is up.
  /// 0 is this machine's own keys and pointer, which work everything. From 1, it is a player in that one of
  /// `Game::seats()`, who works only the seat's own keys and pointer, and the inputs that a state allows it.
  std::uint8_t seat = 0;

  bool operator==(const Input&) const = default;
};

constexpr Input press(Control control) { return {control, 1}; }
constexpr Input release(Control control) { return {control, 0}; }

/// The pointer's place, in the game's pixels, named `mouse.x` and `mouse.y`. They are not in
/// `controlNames()`.
constexpr Control pointerX{253};
constexpr Control pointerY{254};
constexpr bool isPointer(Control control) { return control == pointerX || control == pointerY; }
constexpr std::array<Input, 2> pointAt(double x, double y) { return {{{pointerX, x}, {pointerY, y}}}; }

bool isMouseButton(Control control);

/// A gamepad's buttons, by their places on an Xbox pad. `ls` and `rs` are clicks of the sticks.
enum class PadButton : std::uint8_t {
  a,
  b,
  x,
  y,
  up,
  down,
  left,
  right,
  start,
  back,
  lb,
  rb,
  lt,
  rt,
  ls,
  rs
};
constexpr std::size_t padButtonCount = static_cast<std::size_t>(PadButton::rs) + 1;
constexpr std::size_t padCount = 4;

/// `pad` counts from 0, and is less than `padCount`.
Control padControl(std::size_t pad, PadButton button);

/// Every key's and button's name, in lower case.
std::span<const std::string_view> controlNames();
/// As games and scripts write it.
std::string_view nameOf(Control control);

/// Ignores letter case.
std::optional<Control> findControl(std::string_view name);

}  // namespace xge
