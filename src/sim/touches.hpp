#pragma once

#include <cstdint>
#include <optional>

#include "collide/geometry.hpp"
#include "sim/frame.hpp"
#include "sim/surroundings.hpp"

/// When a pair of objects touches, and what it does then. How pairs are found is not decided here.
namespace xge {

/// What a pair has done so far in this frame.
struct PairTurn {
  bool taken = false;
  bool firstStuck = false;
  bool secondStuck = false;

  /// Nothing more can happen between them.
  bool over() const { return taken && !firstStuck && !secondStuck; }
};

struct Touch {
  Contact contact;  ///< As the first object sees it; its time counts from the start of the frame.
  /// A body that meets a solid at a corner waits for the other touches of that moment. At a seam between two
  /// solids one of those turns it along the surface, and then it misses the corner.
  bool waits = false;
};

/// The pair's next touch. It depends on those two objects' paths alone, not on when it is asked.
std::optional<Touch> nextTouch(Frame& frame, Pair pair, PairTurn turn);

/// Runs what the pair does at a touch, which is now.
void react(Frame& frame, Pair pair, const Contact& contact, PairTurn& turn, Surroundings& surroundings);

/// Whether `other` is a colliding box, solid to `self`, that covers the point now.
bool coversAsSolid(const Frame& frame, ObjectId self, ObjectId other, Vec2 point);

double gapNow(const Frame& frame, ObjectId a, ObjectId b);
/// Whether they overlap, or would with `a` shifted.
bool overlapNow(Frame& frame, ObjectId a, ObjectId b, Vec2 shift = {});

}  // namespace xge
