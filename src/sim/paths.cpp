#include "sim/paths.hpp"

#include "sim/travel.hpp"

namespace xge {
namespace {

void mark(ObjectId id, std::vector<Bits>& bits, std::vector<ObjectId>& list) {
  if ((bits[wordOf(id)] & bitOf(id)) != 0) return;
  bits[wordOf(id)] |= bitOf(id);
  list.push_back(id);
}

void unmarkAll(std::vector<Bits>& bits, std::vector<ObjectId>& list) {
  if (list.empty()) return;
  for (const ObjectId id : list) bits[wordOf(id)] = 0;
  list.clear();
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
  bool allWithinLimits = travel(world_, changedBits_);
  if (!changed_.empty()) allWithinLimits &= finishChanged();

  unmarkAll(arrivedBits_, arrivals_);
  unmarkAll(hoppedBits_, hopped_);
  now_ = 0;
  revision_ += remembered + 1;
  underWay_ = false;
  return allWithinLimits ? none : clampPositions(world_);
}

[[gnu::noinline]] bool Paths::finishChanged() {
  bool allWithinLimits = true;
  for (const ObjectId id : changed_) {
    allWithinLimits &= isWithinLimits(world_.bodies[id].position = positionAt(id, 1));
  }
  unmarkAll(changedBits_, changed_);
  fresh_.clear();
  return allWithinLimits;
}

void Paths::anchorAfresh(ObjectId id, bool onX, bool onY, bool displaces) {
  if (!changed(id)) paths_[id] = {};
  mark(id, changedBits_, changed_);
  Path& changing = paths_[id];
  if (now_ != 0) {
    const Vec2 here = position(id);
    Vec2& stored = world_.bodies[id].position;
    // By index, since the axis of a touch cannot be predicted.
    const auto choose = [](bool isOn, double fresh, double old) {
      return std::array{old, fresh}[isOn ? 1 : 0];
    };
    stored = {choose(onX, here.x, stored.x), choose(onY, here.y, stored.y)};
    changing.since = {choose(onX, now_, changing.since.x), choose(onY, now_, changing.since.y)};
  }
  changing.displaced = displaces || changing.displaced;
  // Nothing need look round an object that can touch nothing.
  const Object& object = world_.model->objects[id];
  if (changing.fresh || (object.crowd == none && !object.touchesTiles && !object.onCells)) return;
  fresh_.push_back(id);
  changing.fresh = true;
}

void Paths::place(ObjectId id, Vec2 point) {
  const Vec2 here = position(id);
  if (here == point) return;
  if (world_.inPlay(id)) {
    anchor(id, here.x != point.x, here.y != point.y, true);
  } else {
    // It has no path until it is brought in, which starts one.
    world_.noteStirring(id);
    world_.wake(id);
  }
  Vec2& stored = world_.bodies[id].position;
  stored = {here.x != point.x ? point.x : stored.x, here.y != point.y ? point.y : stored.y};
}

void Paths::setCarry(ObjectId id, Vec2 carry) {
  Lift* lift = world_.liftOf(id);
  if (lift == nullptr) return;
  if (lift->carry != carry) anchor(id, lift->carry.x != carry.x, lift->carry.y != carry.y, false);
  lift->carry = carry;
  world_.header->carriedOrHopping |= isZero(carry) ? 0 : bitOf(id);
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
  world_.noteStirring(id);
  revise(id);
}

}  // namespace xge
