#include "sim/paths.hpp"

#include "sim/blocks.hpp"

namespace xge {
namespace {

void mark(ObjectId id, std::vector<Bits>& bits, std::vector<ObjectId>& list) {
  if ((bits[wordOf(id)] & bitOf(id)) != 0) return;
  bits[wordOf(id)] |= bitOf(id);
  list.push_back(id);
}

void unmarkAll(std::vector<Bits>& bits, std::vector<ObjectId>& list) {
  for (const ObjectId id : list) bits[wordOf(id)] = 0;
  list.clear();
}

/// Gives the last object that was out of bounds.
[[gnu::noinline]] ObjectId clampAll(const WorldView& world) {
  ObjectId clamped = none;
  for (ObjectId id = 0; id < world.model->movableCount; ++id) {
    Vec2& position = world.bodies[id].position;
    if (!isWithinLimits(position)) clamped = id;
    position = withinLimits(position);
  }
  world.header->extentsStale = true;
  return clamped;
}

}  // namespace

Paths::Paths(const WorldView& world, const Model& model)
    : world_(world),
      paths_(model.movableCount),
      changedBits_(wordsFor(model.movableCount)),
      arrivedBits_(wordsFor(static_cast<std::uint32_t>(model.objects.size()))),
      hoppedBits_(arrivedBits_.size()) {
  changed_.reserve(model.movableCount);
  fresh_.reserve(model.movableCount);
  arrivals_.reserve(model.objects.size());
  hopped_.reserve(model.motored.size());
}

ObjectId Paths::finish() {
  Body* const bodies = world_.bodies;
  Vec2 farthest;
  const auto arrive = [&](ObjectId id, Vec2 position) {
    farthest = {std::max(farthest.x, std::abs(position.x)), std::max(farthest.y, std::abs(position.y))};
    bodies[id].position = position;
  };
  for (const auto& word : world_.model->travellers) {
    const Bits untouched = word.bits & world_.flags[word.index].active() & ~changedBits_[word.index];
    forEachBit(word.index, untouched,
               [&](ObjectId id) { arrive(id, bodies[id].position + bodies[id].velocity); });
  }
  for (const ObjectId id : changed_) arrive(id, positionAt(id, 1));
  const ObjectId clamped = isWithinLimits(farthest) ? none : clampAll(world_);
  moveExtents(world_);

  unmarkAll(changedBits_, changed_);
  unmarkAll(arrivedBits_, arrivals_);
  unmarkAll(hoppedBits_, hopped_);
  fresh_.clear();
  now_ = 0;
  ++revision_;
  underWay_ = false;
  return clamped;
}

void Paths::anchor(ObjectId id, Axis axis, bool displaces) {
  world_.noteStirring(id);
  world_.wake(id);
  revision_ += displaces ? 1 : 0;
  if (!underWay_) return;
  if (!changed(id)) paths_[id] = {};
  mark(id, changedBits_, changed_);
  Path& changing = paths_[id];
  world_.bodies[id].position[axis] = position(id)[axis];
  changing.since[axis] = now_;
  changing.displaced = displaces || changing.displaced;
  if (!changing.fresh) fresh_.push_back(id);
  changing.fresh = true;
}

void Paths::place(ObjectId id, Axis axis, double coordinate) {
  if (position(id)[axis] == coordinate) return;
  anchor(id, axis, true);
  world_.bodies[id].position[axis] = coordinate;
}

void Paths::setVelocity(ObjectId id, Vec2 velocity) {
  Vec2& current = world_.bodies[id].velocity;
  for (const Axis axis : {xAxis, yAxis}) {
    if (current[axis] != velocity[axis]) anchor(id, axis, false);
  }
  current = velocity;
}

void Paths::setCarry(ObjectId id, Vec2 carry) {
  Motor* motor = world_.motorOf(id);
  if (motor == nullptr) return;
  for (const Axis axis : {xAxis, yAxis}) {
    if (motor->carry[axis] != carry[axis]) anchor(id, axis, false);
  }
  motor->carry = carry;
  world_.header->carriesOrHops |= !isZero(carry);
}

void Paths::interrupt(ObjectId id) {
  anchor(id, xAxis, true);
  anchor(id, yAxis, true);
}

void Paths::clearFreshChanges() {
  for (const ObjectId id : fresh_) paths_[id].fresh = paths_[id].displaced = false;
  fresh_.clear();
}

void Paths::noteArrival(ObjectId id) {
  if (underWay_) mark(id, arrivedBits_, arrivals_);
}

void Paths::noteHop(ObjectId id) {
  mark(id, hoppedBits_, hopped_);
  ++revision_;
}

}  // namespace xge
