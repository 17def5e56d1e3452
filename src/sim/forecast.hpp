#pragma once

#include <cstdint>

#include "sim/world_view.hpp"

/// Most objects keep to a straight line for many frames. Every few frames a forecast says what that rules out
/// for each, and until something stirs the object those checks are left out.
namespace xge {

constexpr std::uint8_t forecastFrames = 32;

/// How far a steady object can go before the next forecast, but for rounding, which adds far less than
/// `nearMargin`. It may stop short, if it is hidden for a while.
inline Duo wayAhead(const WorldView& world, const Body& body) {
  return duoOf(body.velocity) * (world.header->forecastLeft + 1.0);
}

/// Starts a new forecast, in which only those that lie still are steady yet.
void restartForecast(const WorldView& world);

/// Makes the other active objects steady too, but for those near the limit on coordinates, and gives each its
/// outlook. None may be carried, or have hopped in this frame.
void extendForecast(const WorldView& world);

/// Of a word of movable objects.
inline Bits knownStill(const WorldView& world, std::uint32_t word) {
  return world.flags[word].steady & world.outlooks[word].still;
}
inline Bits knownInside(const WorldView& world, std::uint32_t word) {
  return world.flags[word].steady & world.outlooks[word].inside;
}

}  // namespace xge
