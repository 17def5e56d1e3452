#include "sim/pushes.hpp"

#include <algorithm>
#include <cmath>

#include "sim/near_solids.hpp"
#include "sim/ties.hpp"

// What a solid does to a body beyond stopping it goes into the body's carry, which lasts for one frame. So a
// ride, a push or a climb leaves no velocity behind.
namespace xge {
namespace {

// Weights above every mass.
constexpr double massless = 1e300;
constexpr double stalled = 1e301;  ///< What holds a body that has met its equal.

// The sine of the least angle at which a floor and another surface meet in a corner.
constexpr double leastWedge = 1e-6;

Vec2 along(Vec2 velocity, Vec2 normal) { return velocity - normal * std::min(dot(velocity, normal), 0.0); }

/// One of the two, at the contact.
struct Party {
  ObjectId id;
  Vec2 normal;  ///< Away from the other.
  Side side;
  double weight;
  Footing::Backing backing;  ///< From behind.
  double speed;              ///< Towards the other.
  bool stands;

  Party(Frame& frame, ObjectId itsId, const Contact& contact, double itsWeight)
      : id(itsId),
        normal(contact.normal),
        side(contact.side),
        weight(itsWeight),
        speed(-dot(frame.world.pace(id), normal)),
        stands(side == Side::bottom && falls(frame.world, id)) {
    backing = weight == unstoppable ? Footing::Backing{weight, speed}
                                    : frame.footingOf(id).backing[static_cast<std::size_t>(opposite(side))];
  }

  /// A body that is pushed passes on only its own weight, unless what pushes it cannot be stopped. Standing
  /// on something never pushes it.
  double force() const { return backing.weight == unstoppable ? unstoppable : stands ? 0 : weight; }
  double resistance() const { return std::max(weight, backing.weight); }
};

struct Motion {
  Vec2 velocity;
  Vec2 carry;
};

/// Under gravity a body that grips loses only what it has along the axis of the side that was touched.
Motion walked(Motion motion, const Party& party, double speed, bool isTight, Footing& footing) {
  auto& [velocity, carry] = motion;
  const Vec2 normal = party.normal;
  const Axis axis = axisOf(party.side);
  const Axis across = otherAxis(axis);
  if (velocity[axis] * normal[axis] < 0) velocity[axis] = 0;
  if (!isTight) return motion;
  if (party.stands) {
    carry.x -= std::exchange(footing.slide, 0);
    footing.floor = normal;
    footing.floorSpeed = speed;
  }
  const double wedge = cross(footing.floor, normal);
  if (std::abs(wedge) > leastWedge) {
    const Vec2 pace{(footing.floorSpeed * normal.y - speed * footing.floor.y) / wedge,
                    (speed * footing.floor.x - footing.floorSpeed * normal.x) / wedge};
    return {velocity, pace - velocity};
  }
  const double before = carry[axis];
  carry[axis] = (speed - (velocity[across] + carry[across]) * normal[across]) / normal[axis] - velocity[axis];
  if (axis == xAxis && isSlanted(normal)) footing.slide += carry.x - before;
  return motion;
}

/// Gives the party that speed along its normal or, if the contact is not tight, just stops it heading in.
void giveWay(Frame& frame, const Party& party, ObjectId other, double speed, bool closing,
             Footing::Backing backing) {
  const WorldView& world = frame.world;
  const ObjectId id = party.id;
  const Vec2 normal = party.normal;
  Footing& footing = frame.footingOf(id);
  Footing::Backing& held = footing.backing[static_cast<std::size_t>(party.side)];
  if (backing.weight >= held.weight) held = backing;

  Motion motion{world.bodies[id].velocity, world.liftOf(id)->carry};
  const Vec2 theirs = world.pace(other);
  if (party.stands && (!isZero(theirs) || footing.support == other)) {
    motion.carry.x += theirs.x - footing.ride.x;
    footing.ride = theirs;
    footing.support = other;
  }
  if (!party.stands && closing && !isZero(theirs)) {
    footing.pusher = other;
    footing.push = theirs;
    footing.pushNormal = normal;
  }
  const bool grips = frame.model.objects[id].grips;
  const bool isTight = closing || (party.stands && motion.velocity.y >= 0);
  if (grips && falls(world, id)) {
    motion = walked(motion, party, speed, isTight, footing);
  } else {
    const bool keepsVelocity = grips && isSlanted(normal);
    if (!keepsVelocity) motion.velocity = along(motion.velocity, normal);
    if (speed == 0 && isZero(theirs) && !keepsVelocity && footing.support != other) {
      motion.carry = along(motion.carry, normal);
    } else if (isTight) {
      motion.carry =
          motion.carry - normal * dot(motion.carry, normal) + normal * (speed - dot(motion.velocity, normal));
    }
  }
  frame.paths.setVelocity(id, motion.velocity);
  frame.paths.setCarry(id, frame.limited(motion.carry, id));
  if (party.side == Side::bottom) world.flags[wordOf(id)].grounded |= bitOf(id);
}

/// Takes back the push that a solid gave, once that has changed its pace.
void release(Frame& frame, ObjectId id, ObjectId solid) {
  if (frame.footingSoFar(id).pusher != solid || frame.footingSoFar(id).push == frame.world.pace(solid)) {
    return;
  }
  Footing& footing = frame.footingOf(id);
  const Vec2 normal = footing.pushNormal;
  const Vec2 carry = frame.world.liftOf(id)->carry;
  footing.pusher = none;
  frame.paths.interrupt(id);
  frame.paths.setCarry(id, carry - normal * dot(carry - footing.ride, normal));
}

}  // namespace

double weightOfSticker(const Model& model, ObjectId id) { return model.familyOf(id).mass.value_or(massless); }

double weightAgainst(Frame& frame, ObjectId id, ObjectId other, Side side) {
  const Model& model = frame.model;
  const bool mayYield = model.familyOf(id).mass ||
                        (model.objects[id].sticks && (solidSides(frame, id, other) & maskOf(side)) != 0);
  return mayYield && !isAttached(frame.world, id) ? weightOfSticker(model, id) : unstoppable;
}

bool outweighs(const Model& model, ObjectId id, ObjectId other) {
  return weightOfSticker(model, id) > weightOfSticker(model, other);
}

void press(Frame& frame, ObjectId id, ObjectId solid, const Contact& contact) {
  release(frame, id, solid);
  release(frame, solid, id);
  const Party mine(frame, id, contact, weightOfSticker(frame.model, id));
  const Party theirs(frame, solid, contact.mirrored(),
                     weightAgainst(frame, solid, id, opposite(contact.side)));
  const bool closing = mine.speed + theirs.speed > tolerance;
  if (closing && mine.force() == unstoppable && theirs.force() == unstoppable &&
      mine.backing.speed + theirs.backing.speed > tolerance) {
    const Party& caught = mine.weight <= theirs.weight ? mine : theirs;
    if ((mine.speed + theirs.speed) * (1 - frame.paths.now()) > tolerance) return crush(frame, caught.id);
    // What fits exactly at the end of the frame has not been squeezed yet.
    const Vec2 velocity = frame.world.bodies[caught.id].velocity;
    pin(frame, caught.id);
    return frame.paths.setVelocity(caught.id, velocity - caught.normal * dot(velocity, caught.normal));
  }
  const bool iWin = mine.force() > theirs.resistance();
  const bool theyWin = theirs.force() > mine.resistance() || theirs.weight == unstoppable;
  // Along my normal. When neither wins they stop, or the one behind slows to the other's speed.
  const double common = iWin          ? -mine.speed
                        : theyWin     ? theirs.speed
                        : closing     ? std::clamp(0.0, -mine.speed, theirs.speed)
                        : mine.stands ? theirs.speed
                                      : -mine.speed;
  const auto yield = [&](const Party& party, const Party& other, bool wins, bool loses, double speed) {
    if (wins) return;
    giveWay(frame, party, other.id, speed, closing, {loses ? other.force() : stalled, speed});
  };
  // The lower first, since the upper rides it as it then moves.
  if (theirs.stands) yield(mine, theirs, iWin, theyWin, common);
  yield(theirs, mine, theyWin, iWin, -common);
  if (!theirs.stands) yield(mine, theirs, iWin, theyWin, common);
}

void slide(Frame& frame, ObjectId id, Vec2 normal, Side side) {
  frame.paths.setVelocity(id, along(frame.world.bodies[id].velocity, normal));
  if (side == Side::bottom) frame.world.flags[wordOf(id)].grounded |= bitOf(id);
}

void stopAgainst(Frame& frame, ObjectId id, Vec2 normal, Side side) {
  slide(frame, id, normal, side);
  frame.paths.setCarry(id, along(frame.world.liftOf(id)->carry, normal));
}

void brace(Frame& frame, ObjectId id, Side side) {
  frame.footingOf(id).backing[static_cast<std::size_t>(side)] = {unstoppable, 0};
}

void halt(Frame& frame, ObjectId id) {
  frame.paths.setVelocity(id, {});
  frame.paths.setCarry(id, {});
}

void pin(Frame& frame, ObjectId id) {
  frame.paths.interrupt(id);
  halt(frame, id);
  frame.footingOf(id).isSpent = true;
}

bool isForcedTowards(const Frame& frame, ObjectId id, Side side) {
  if (!frame.model.objects[id].sticks && !frame.model.familyOf(id).mass) return false;
  const Footing::Backing behind = frame.footingSoFar(id).backing[static_cast<std::size_t>(opposite(side))];
  return behind.weight == unstoppable && behind.speed > tolerance;
}

void crush(Frame& frame, ObjectId id) {
  pin(frame, id);
  frame.world.flags[wordOf(id)].crushed |= bitOf(id);
}

}  // namespace xge
