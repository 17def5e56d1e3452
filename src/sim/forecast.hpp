#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/world_view.hpp"

/// Most objects keep to a straight line for many frames. Every few frames a forecast says what that rules out
/// for each, and until something stirs the object those checks are left out.
namespace xge {

constexpr std::uint8_t forecastFrames = 16;

/// How far a steady object can go before the next forecast. It may stop short, if it is hidden for a while.
inline Vec2 wayAhead(Vec2 velocity) {
  // Rounding adds less than the margin, and never more than the velocity itself.
  const auto along = [](double way) { return way + std::clamp(way, -nearMargin, nearMargin); };
  return {along(velocity.x * forecastFrames), along(velocity.y * forecastFrames)};
}

/// Makes the active objects steady, and gives each its outlook.
void renewOutlooks(const WorldView& world);

/// Of a word of movable objects.
inline Bits knownStill(const WorldView& world, std::uint32_t word) {
  return world.flags[word].steady & world.outlooks()[word].still;
}
inline Bits knownInside(const WorldView& world, std::uint32_t word) {
  return world.flags[word].steady & world.outlooks()[word].inside;
}

}  // namespace xge
