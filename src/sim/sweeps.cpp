#include "sim/sweeps.hpp"

#include <algorithm>
#include <tuple>

#include "collide/pixels.hpp"
#include "sim/tiles.hpp"

namespace xge {
namespace {

inline std::optional<Contact> sweepOnLap(Frame& frame, Pair pair, const Shape& first, const Shape& second,
                                         Vec2 velocity, double duration) {
  if (!frame.model.isPixelPair(pair.first, pair.second)) {
    frame.countTests(first.pieceCount() * second.pieceCount() - 1, pair);
    return sweep(first, second, velocity, duration);
  }
  return sweepByPixels(frame, pair, first, second, velocity, duration);
}

}  // namespace

std::optional<Contact> sweepByPixels(Frame& frame, Pair pair, const Shape& first, const Shape& second,
                                     Vec2 velocity, double duration) {
  const auto figures = sweep(first.figure, second.figure, velocity, duration);
  if (!figures) return figures;
  const auto patches = frame.masks.patchesOf(frame.world, pair.first, pair.second, frame.senses.tests);
  PixelEffort effort{limits::testsPerFrame};
  const auto contact =
      sweepPixels({first, patches[0]}, {second, patches[1]}, velocity, duration, *figures, effort);
  frame.countTests(effort.spent, pair);
  return contact;
}

std::optional<Contact> sweepInFull(Frame& frame, Pair pair, const Shape& first, const Shape& second,
                                   Vec2 velocity, double duration) {
  const Wrap& wrap = frame.model.wrap;
  if (!wrap.any()) return sweepOnLap(frame, pair, first, second, velocity, duration);
  // In one lap it meets all that lies in line with it.
  Vec2 shift = velocity * duration;
  for (const Axis axis : {xAxis, yAxis}) {
    if (wrap.period[axis] != 0) shift[axis] = std::clamp(shift[axis], -wrap.period[axis], wrap.period[axis]);
  }
  std::optional<Contact> earliest;
  const auto orderOf = [](const Contact& contact) {
    return std::tuple(contact.time, !contact.overlapping, contact.patience());
  };
  const auto tryLap = [&](Vec2 lap) {
    const auto contact = sweepOnLap(frame, pair, first, second.movedBy(lap), velocity, duration);
    if (contact && (!earliest || orderOf(*contact) < orderOf(*earliest))) earliest = contact;
    return false;
  };
  const Trail passed = Trail{first.figure.position, first.figure.size, shift}.whole();
  wrap.anyLap(second.figure.position, second.figure.size, passed.position, passed.size, tryLap,
              [&] { return tryLap({}); });
  return earliest;
}

}  // namespace xge
