#include "sim/vigils.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace xge {
namespace {

constexpr std::size_t mostVigils = 8;
constexpr std::size_t mostWaiting = std::size_t{1} << 17U;
constexpr Vec2 margin{2 * nearMargin, 2 * nearMargin};

/// The share of their shifts after which two boxes first overlap, if they do.
std::optional<double> meetingOf(const Trail& a, const Trail& b) {
  double enters = 0;
  double leaves = 1;
  for (const Axis axis : {xAxis, yAxis}) {
    const double shift = a.shift[axis] - b.shift[axis];
    const double least = b.position[axis] - a.position[axis] - a.size[axis];
    const double most = b.position[axis] + b.size[axis] - a.position[axis];
    if (shift == 0) {
      if (least > 0 || most < 0) return std::nullopt;
      continue;
    }
    enters = std::max(enters, (shift > 0 ? least : most) / shift);
    leaves = std::min(leaves, (shift > 0 ? most : least) / shift);
  }
  return enters <= leaves ? std::optional(enters) : std::nullopt;
}

Trail restOf(const Trail& zone, double now) {
  return {zone.position + zone.shift * now, zone.size, zone.shift * (1 - now)};
}

}  // namespace

Vigils::Vigils(Frame& frame, Crowds& crowds, const TurnTable& turns)
    : frame_(frame), crowds_(crowds), turns_(turns), vigils_(frame.model.wrap.any() ? 0 : mostVigils) {
  std::size_t colliders = 0;
  for (const Crowd& crowd : frame.model.crowds) colliders += crowd.members.size();
  for (Vigil& vigil : vigils_) {
    vigil.waiting.reserve(std::min(2 * colliders, mostWaiting));
    vigil.examined.reserve(vigil.waiting.capacity());
  }
}

void Vigils::begin(ObjectId id) {
  const auto kept = std::span(vigils_).first(count_);
  if (count_ == vigils_.size() || std::ranges::find(kept, id, &Vigil::watcher) != kept.end()) return;
  Vigil& vigil = vigils_[count_++];
  vigil.watcher = id;
  layZone(vigil, {});
}

void Vigils::forEachNear(ObjectId id, const Trail& trail, const std::function<void(ObjectId)>& visit) {
  for (const std::uint32_t partner : frame_.model.crowds[frame_.model.objects[id].crowd].partners) {
    crowds_.search(partner, trail.bounds(), visit, &trail);
  }
}

void Vigils::layZone(Vigil& vigil, Vec2 spare) {
  const double now = frame_.paths.now();
  const Vec2 pace = frame_.world.pace(vigil.watcher);
  const Vec2 start = frame_.paths.position(vigil.watcher) - pace * now;
  vigil.zone = Trail{start, frame_.world.body(vigil.watcher).size, pace}.padded(spare + margin);
  vigil.spare = spare;
  vigil.waiting.clear();
  vigil.examined.clear();
  vigil.hasOverflowed = false;
  vigil.work = 0;
  forEachNear(vigil.watcher, restOf(vigil.zone, now),
              [this, &vigil](ObjectId other) { enlist(vigil, other); });
  vigil.neighbours = std::exchange(vigil.work, 0);
}

void Vigils::enlist(Vigil& vigil, ObjectId other) {
  const Model& model = frame_.model;
  const Pair pair = model.pairOf(vigil.watcher, other);
  ++vigil.work;
  frame_.countTests(1, pair);
  if (other == vigil.watcher || !frame_.paths.isColliding(other)) return;
  const double now = frame_.paths.now();
  const auto share = meetingOf(crowds_.trailOf(other), restOf(vigil.zone, now));
  if (!share || turns_.find(pair).over()) return;
  if (vigil.waiting.size() + vigil.examined.size() == vigil.waiting.capacity()) {
    vigil.hasOverflowed = true;
    return;
  }
  vigil.waiting.push_back(TouchQueue::soonest(std::min(now + *share * (1 - now), 1.0),
                                              model.objects[pair.first].rank,
                                              model.objects[pair.second].rank));
  std::ranges::push_heap(vigil.waiting, TouchQueue::later);
}

/// How far the watcher will get, in the rest of the frame, from where it was going when its zone was laid.
Vec2 Vigils::strayOf(const Vigil& vigil) const {
  const Trail planned = restOf(vigil.zone, frame_.paths.now()).padded(-(vigil.spare + margin));
  const Trail real = crowds_.trailOf(vigil.watcher);
  const auto along = [&](Axis axis) {
    const double off = real.position[axis] - planned.position[axis];
    return std::max(std::abs(off), std::abs(off + real.shift[axis] - planned.shift[axis])) +
           std::max(real.size[axis] - planned.size[axis], 0.0);
  };
  return {along(xAxis), along(yAxis)};
}

/// A tight zone must be laid again often, and a roomy one has many in it. This keeps the two costs level.
void Vigils::followWatcher(Vigil& vigil) {
  const Vec2 stray = strayOf(vigil);
  const Vec2 beyond = stray - vigil.spare;
  if (vigil.work > 4 * vigil.neighbours) return layZone(vigil, stray * 0.5);
  if (std::max(beyond.x, beyond.y) > nearMargin / 2) {
    return layZone(vigil, stray * (vigil.work < vigil.neighbours ? 4 : 1));
  }
  while (!vigil.examined.empty()) {
    const ObjectId other = vigil.examined.back();
    vigil.examined.pop_back();
    enlist(vigil, other);
  }
}

bool Vigils::follow(ObjectId id) {
  bool hasOne = false;
  for (Vigil& vigil : std::span(vigils_).first(count_)) {
    if (vigil.watcher != id) {
      enlist(vigil, id);
      continue;
    }
    hasOne = true;
    followWatcher(vigil);
  }
  return hasOne;
}

void Vigils::feed(const TouchQueue& queue, const Examine& examine) {
  for (std::size_t place = count_; place-- > 0;) {
    Vigil& vigil = vigils_[place];
    const ObjectId watcher = vigil.watcher;
    if (vigil.hasOverflowed || !frame_.paths.isColliding(watcher)) {
      std::swap(vigil, vigils_[--count_]);
      if (!frame_.paths.isColliding(watcher)) continue;
      const auto visit = [&](ObjectId other) { examine(watcher, other); };
      forEachNear(watcher, crowds_.trailOf(watcher), std::cref(visit));
      continue;
    }
    while (!vigil.waiting.empty() && queue.hasNoneBefore(vigil.waiting.front())) {
      const Pair pair = queue.pairOf(vigil.waiting.front());
      std::ranges::pop_heap(vigil.waiting, TouchQueue::later);
      vigil.waiting.pop_back();
      vigil.examined.push_back(pair.first == watcher ? pair.second : pair.first);
      examine(watcher, vigil.examined.back());
    }
  }
}

}  // namespace xge
