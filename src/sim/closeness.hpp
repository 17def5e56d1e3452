#pragma once

#include <bit>
#include <span>

#include "base/duo.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// A box, in the form in which it is compared with others.
struct Outline {
  Duo least, most;

  static Outline of(const Body& body) {
    return {duoOf(body.position), duoOf(body.position) + duoOf(body.size)};
  }
  /// All that it covers as it goes that way.
  Outline along(Duo way) const { return {least + leastOf(way, Duo{}), most + mostOf(way, Duo{})}; }
  Bounds bounds() const {
    const Duo low = least - nearMargin;
    const Duo high = most + nearMargin;
    return std::bit_cast<Bounds>(narrowed(low, high));
  }
};

/// How a world's edges are joined.
class Seams {
public:
  explicit Seams(const Wrap& wrap)
      : period_(duoOf(wrap.period)), halfLapsInAPixel_(period_ == 0 ? period_ : 0.5 / period_) {}

  /// The second, on the lap that is nearest to the first.
  Outline beside(const Outline& a, const Outline& b) const {
    constexpr double rounder = 0x1.8p52;
    const Duo lap =
        (((a.least + a.most) - (b.least + b.most)) * halfLapsInAPixel_ + rounder - rounder) * period_;
    return {b.least + lap, b.most + lap};
  }

private:
  Duo period_, halfLapsInAPixel_;
};

/// Whether two boxes may come close while the first goes that way, or as far the opposite way. `seams` is
/// null if the world does not wrap.
[[gnu::always_inline]] inline bool mayMeet(const Outline& a, Outline b, Duo way, const Seams* seams) {
  if (seams != nullptr) b = seams->beside(a, b);
  return !onEitherAxis(mostOf(a.least - b.most, b.least - a.most) > absOf(way) + nearMargin);
}

/// Calls `visit(pair)` for those that are tangible and may meet. With `arePlain`, every object is at its
/// anchor and moves at its own velocity.
template <typename Visit>
[[gnu::always_inline]] inline void forEachClosePair(const WorldView& world, std::span<const LonePair> pairs,
                                                    bool arePlain, const Seams* seams, Visit&& visit) {
  for (const LonePair& lone : pairs) {
    if ((world.flags[lone.secondWord].tangible() & lone.secondBit) == 0 ||
        (world.flags[lone.firstWord].tangible() & lone.firstBit) == 0) {
      continue;
    }
    const Body& a = world.placedBody(lone.pair.first);
    const Body& b = world.placedBody(lone.pair.second);
    if (!arePlain || mayMeet(Outline::of(a), Outline::of(b), duoOf(a.velocity) - duoOf(b.velocity), seams)) {
      visit(lone.pair);
    }
  }
}

}  // namespace xge
