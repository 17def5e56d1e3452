#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/duo.hpp"
#include "collide/bounds.hpp"
#include "sim/id_set.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Where objects are in the course of the swept move.
///
/// A body's stored position is an anchor: on each axis it is at `anchor + pace * (time - since)`. Only a
/// change to that axis of that object moves the anchor, so what happens elsewhere changes no bit of its path.
/// Outside the move the time is 0, and a change is simply made.
class Paths {
public:
  struct Path {
    Vec2 since;
    bool fresh = false;      ///< It is among `freshChanges`.
    bool displaced = false;  ///< The fresh change was more than one of speed.
    std::uint8_t blocks = 0;
    // For the search for touches.
    bool deferred = false;
    std::uint8_t busyLooks = 0;
    double settledAt = -1;
  };

  Paths(const WorldView& world, const Model& model);

  double now() const { return now_; }
  bool isUnderWay() const { return underWay_; }
  void begin() { underWay_ = true; }
  void advanceTo(double time) { now_ = time; }
  static constexpr std::uint64_t remembered = 64;
  /// Goes up by one when an object may have changed its place, its shape or, in the move, its pace; and by
  /// more than is `remembered` when any may have.
  std::uint64_t revision() const { return revision_; }
  /// The object whose change ended one of the last revisions.
  ObjectId changedAt(std::uint64_t revision) const { return lastChanged_[revision % remembered]; }
  /// Moves every active object to the end of the frame. Gives one that had to be clamped, or `none`.
  ObjectId finish();

  bool changed(ObjectId id) const {
    return world_.movable(id) && (changedBits_[wordOf(id)] & bitOf(id)) != 0;
  }
  Bits changedIn(std::uint32_t word) const { return changedBits_[word]; }
  /// Of an object that has changed.
  Path& path(ObjectId id) { return paths_[id]; }
  /// When the object last changed.
  double since(ObjectId id) const {
    return changed(id) ? std::max(paths_[id].since.x, paths_[id].since.y) : 0;
  }

  Vec2 positionAt(ObjectId id, double time) const {
    const Vec2 anchor = world_.body(id).position;
    if (time == 0 || !world_.active(id)) return anchor;
    const Vec2 pace = world_.pace(id);
    const Vec2 since = changed(id) ? paths_[id].since : Vec2{};
    return {anchor.x + pace.x * (time - since.x), anchor.y + pace.y * (time - since.y)};
  }
  Vec2 position(ObjectId id) const { return positionAt(id, now_); }
  /// All that the object will cover in the rest of the frame.
  Bounds boundsAhead(ObjectId id) const {
    return Bounds::swept(position(id), world_.body(id).size, world_.pace(id) * (1 - now_));
  }

  // These take movable objects only.
  [[gnu::always_inline]] void place(ObjectId id, Axis axis, double coordinate) {
    double& stored = world_.bodies[id].position[axis];
    if ((now_ == 0 ? stored : position(id)[axis]) == coordinate) return;
    anchor(id, axis == xAxis, axis == yAxis, true);
    stored = coordinate;
  }
  void place(ObjectId id, Vec2 point);
  void setVelocity(ObjectId id, Vec2 velocity) {
    Vec2& current = world_.bodies[id].velocity;
    // One branch, not one for each axis.
    const unsigned axes =
        static_cast<unsigned>(current.x != velocity.x) + 2 * static_cast<unsigned>(current.y != velocity.y);
    if (axes != 0) anchor(id, (axes & 1U) != 0, axes > 1, false);
    current = velocity;
  }
  void setVelocity(ObjectId id, Axis axis, double speed) {
    double& current = world_.bodies[id].velocity[axis];
    if (current != speed) anchor(id, axis == xAxis, axis == yAxis, false);
    current = speed;
  }
  void setOutsideMove(ObjectId id, Duo point, Duo velocity) {
    Body& body = world_.bodies[id];
    if (!onEitherAxis(duoOf(body.position) != point) && !onEitherAxis(duoOf(body.velocity) != velocity)) {
      return;
    }
    store(body.position, point);
    store(body.velocity, velocity);
    world_.noteStirring(id);
    world_.wake(id);
    revise(id);
  }
  void setCarry(ObjectId id, Vec2 carry);
  /// Call before any other change to how or whether the object moves or collides.
  void interrupt(ObjectId id) { anchor(id, true, true, true); }
  /// The same for a change that leaves its box and pace as they are, and so the forecast true.
  void reshape(ObjectId id) {
    Flags& flags = world_.flags[wordOf(id)];
    const Bits steady = flags.steady & (flags.awake | ~bitOf(id));
    interrupt(id);
    flags.steady = steady;
  }

  /// The objects changed since the last `clearFreshChanges`.
  const std::vector<ObjectId>& freshChanges() const { return fresh_; }
  void clearFreshChanges();

  /// An object that comes into play or turns its collisions on during the move collides from the next frame.
  void noteArrival(ObjectId id);

  bool isColliding(ObjectId id) const {
    return world_.tangible(id) && (arrivedBits_[wordOf(id)] & bitOf(id)) == 0;
  }

  void noteHop(ObjectId id);
  bool anyHasHopped() const { return !hopped_.empty(); }
  bool isMoving(ObjectId id) const {
    return !isZero(world_.pace(id)) || (hoppedBits_[wordOf(id)] & bitOf(id)) != 0;
  }

private:
  void revise(ObjectId id) { lastChanged_[revision_++ % remembered] = id; }
  void anchor(ObjectId id, bool onX, bool onY, bool displaces) {
    world_.noteStirring(id);
    if (displaces || underWay_) revise(id);
    world_.wake(id);
    if (!underWay_) return;
    // Several commands in a row often change one object, and at time 0 its anchor has nowhere to move.
    if (now_ != 0 || (changedBits_[wordOf(id)] & bitOf(id)) == 0 || !paths_[id].displaced) {
      anchorAfresh(id, onX, onY, displaces);
    }
  }
  /// Gives whether they all end within limits.
  bool finishChanged();
  void anchorAfresh(ObjectId id, bool onX, bool onY, bool displaces);

  const WorldView& world_;
  double now_ = 0;
  std::uint64_t revision_ = 0;
  bool underWay_ = false;
  std::vector<Path> paths_;
  std::vector<Bits> changedBits_, arrivedBits_, hoppedBits_;
  std::vector<ObjectId> changed_, fresh_, arrivals_, hopped_;
  std::array<ObjectId, remembered> lastChanged_{};
};

}  // namespace xge
