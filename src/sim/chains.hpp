#pragma once

#include <cstdint>
#include <vector>

#include "sim/world_view.hpp"

namespace xge {

/// Where an attached object is, from the first holder above it that is not held itself.
struct Mooring {
  ObjectId root = none;
  Vec2 offset;
};

/// Remembers the moorings of the links of long chains. The offsets are added from the link upwards, so no
/// link can build on its holder's sum; but the sum stands for as long as every tie above the link is as it
/// was.
class Chains {
public:
  explicit Chains(const Model& model) : knots_(model.tieCount) { unchecked_.reserve(model.tieCount); }

  /// Call when any tie may have changed.
  void doubt() { ++round_; }
  /// Of an attached object. Its root is `none` if it has to be worked out and filled in.
  Mooring& mooringOf(const WorldView& world, ObjectId id);

private:
  struct Knot {
    ObjectId holder = none;
    Vec2 offset;
    std::uint64_t checked = 0;  ///< In which round.
    std::uint64_t changed = 0;  ///< The last round in which it, or any above it, was found to differ.
    Mooring mooring;
  };

  std::vector<Knot> knots_;  ///< By tie.
  std::vector<ObjectId> unchecked_;
  std::uint64_t round_ = 1;
};

/// `none` unless the tie is to a living object. It takes null.
inline ObjectId holderOf(const WorldView& world, const Tie* tie) {
  const ObjectId holder = tie == nullptr ? none : world.linked(tie->holder);
  return holder != none && world.alive(holder) ? holder : none;
}

}  // namespace xge
