#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "sim/crowds.hpp"
#include "sim/frame.hpp"
#include "sim/touch_queue.hpp"
#include "sim/turn_table.hpp"

namespace xge {

/// Keeps watch round objects that have many neighbours and change at many touches, such as a wide paddle in
/// the rain. Each has a zone: a moving box that holds it for the rest of the frame, with some room to spare.
/// Its neighbours wait in the order in which they enter that zone, and one is examined only when its touch
/// could be the next. So a change that stays in the zone concerns only the few that are in it.
class Vigils {
public:
  using Examine = std::function<void(ObjectId watcher, ObjectId other)>;

  Vigils(Frame& frame, Crowds& crowds, const TurnTable& turns);

  bool any() const { return count_ != 0; }
  void clear() { count_ = 0; }
  /// Starts one for an object whose touches are all queued, if there is room.
  void begin(ObjectId id);
  /// Call for each object that has changed. Gives whether it has a vigil, and so needs no other looking
  /// round.
  bool follow(ObjectId id);
  /// Examines every neighbour whose touch could come before all those in the queue.
  void feed(const TouchQueue& queue, const Examine& examine);

private:
  struct Vigil {
    ObjectId watcher = none;
    Trail zone;  ///< Where it would be at time 0, and its pace.
    Vec2 spare;
    std::vector<TouchQueue::Due> waiting;  ///< A heap, by the soonest that each could touch.
    std::vector<ObjectId> examined;        ///< Since the watcher last changed.
    std::size_t neighbours = 0;            ///< When the zone was laid.
    std::size_t work = 0;                  ///< Since then.
    bool hasOverflowed = false;
  };

  void layZone(Vigil& vigil, Vec2 spare);
  void enlist(Vigil& vigil, ObjectId other);
  void followWatcher(Vigil& vigil);
  Vec2 strayOf(const Vigil& vigil) const;
  void forEachNear(ObjectId id, const Trail& trail, const std::function<void(ObjectId)>& visit);

  Frame& frame_;
  Crowds& crowds_;
  const TurnTable& turns_;
  std::vector<Vigil> vigils_;
  std::size_t count_ = 0;
};

}  // namespace xge
