#pragma once

#include "collide/geometry.hpp"
#include "sim/frame.hpp"

/// Which of a body and its solid gives way, and what that does to its motion.
namespace xge {

/// Whether gravity pulls it down. Only such a body stands, rides and walks.
inline bool falls(const WorldView& world, ObjectId id) {
  const Motor* motor = world.motorOf(id);
  return motor != nullptr && motor->acceleration.y > 0;
}

/// How hard `id` is to move when `other` touches that side of it.
double weightAgainst(Frame& frame, ObjectId id, ObjectId other, Side side);
/// Of one whose `<stick />` is running.
double weightOfSticker(const Model& model, ObjectId id);

/// Whether `id` would push `other` if nothing held either.
bool outweighs(const Model& model, ObjectId id, ObjectId other);

/// `id` sticks to `solid`, with which it is flush. Afterwards they no longer close in, unless one is crushed.
void press(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact);

/// Takes away the velocity that heads into a surface which stands still.
void slide(Frame& frame, ObjectId id, Vec2 normal, Side side);
/// The same for its carry too.
void stopAgainst(Frame& frame, ObjectId id, Vec2 normal, Side side);
/// The world's edge holds the body at that side.
void brace(Frame& frame, ObjectId id, Side side);

void halt(Frame& frame, ObjectId id);
/// Halts it, and it gives way no more in this frame.
void pin(Frame& frame, ObjectId id);
/// Whether a solid that nothing stops has pushed it that way in this frame.
bool isForcedTowards(const Frame& frame, ObjectId id, Side side);
void crush(Frame& frame, ObjectId id);

}  // namespace xge
