#include "sim/sweeps.hpp"

#include <algorithm>

#include "collide/pixels.hpp"

namespace xge {
namespace {

inline std::optional<Contact> sweepOnLap(Frame& frame, Pair pair, const Shape& first, const Shape& second,
                                         Vec2 velocity, double duration) {
  if (!frame.model.isPixelPair(pair.first, pair.second)) {
    frame.countTests(first.pieceCount() * second.pieceCount() - 1, pair);
    return sweep(first, second, velocity, duration);
  }
  const auto figures = sweep(first.figure, second.figure, velocity, duration);
  if (!figures) return figures;
  const auto patches = frame.masks.patchesOf(frame.world, pair.first, pair.second);
  return sweepPixels({first, patches[0]}, {second, patches[1]}, velocity, duration, *figures);
}

}  // namespace

std::optional<Contact> sweepInFull(Frame& frame, Pair pair, const Shape& first, const Shape& second,
                                   Vec2 velocity, double duration) {
  auto contact = sweepOnLap(frame, pair, first, second, velocity, duration);
  const Wrap& wrap = frame.model.wrap;
  if (!wrap.any()) return contact;
  // The path may lead on to the second's next lap.
  Vec2 next = wrap.lapNear(first.figure.centre() + velocity * duration - second.figure.centre());
  if (isZero(next)) return contact;
  next = {std::clamp(next.x, -wrap.period.x, wrap.period.x),
          std::clamp(next.y, -wrap.period.y, wrap.period.y)};
  for (const Vec2 lap : {Vec2{next.x, 0}, Vec2{0, next.y}, isSlanted(next) ? next : Vec2{}}) {
    if (isZero(lap)) continue;
    const auto later = sweepOnLap(frame, pair, first, second.movedBy(lap), velocity, duration);
    if (later && (!contact || later->time < contact->time)) contact = later;
  }
  return contact;
}

}  // namespace xge
