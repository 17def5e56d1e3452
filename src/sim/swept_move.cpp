#include "sim/swept_move.hpp"

#include <algorithm>
#include <functional>

namespace xge {
namespace {

constexpr std::uint64_t waitsBit = std::uint64_t{1} << 63U;

/// Room for every pair of a small game, and for a crush in a large one. Only a denser pile makes a step
/// allocate.
std::size_t roomForTouches(const Model& model) {
  std::size_t colliders = 0;
  for (const Crowd& crowd : model.crowds) colliders += crowd.members.size();
  const std::size_t everyPair = std::min<std::size_t>(colliders, 256) * std::min<std::size_t>(colliders, 256);
  return std::min(everyPair + std::size_t{8} * model.movableCount, limits::touchesPerFrame);
}

}  // namespace

SweptMove::SweptMove(Frame& frame)
    : frame_(frame), crowds_(frame.world, frame.paths, frame.model), turns_(roomForTouches(frame.model)) {
  queue_.reserve(3 * roomForTouches(frame.model));
  deferred_.reserve(frame.model.movableCount);
}

std::size_t SweptMove::run() {
  touches_ = 0;
  turns_.clear();
  findAll();
  while (!queue_.empty() || !deferred_.empty()) {
    if (!deferred_.empty() && (queue_.empty() || queue_.front().time > frame_.paths.now())) {
      const ObjectId id = deferred_.back();
      deferred_.pop_back();
      frame_.paths.path(id).deferred = false;
      lookAround(id);
      continue;
    }
    std::ranges::pop_heap(queue_, [](const Due& a, const Due& b) { return a > b; });
    const Due due = queue_.back();
    queue_.pop_back();
    handle(due);
  }
  return touches_;
}

SweptMove::Due SweptMove::dueOf(Pair pair, const Touch& touch) const {
  const auto& objects = frame_.model.objects;
  return {touch.contact.time, (touch.waits ? waitsBit : 0) | std::uint64_t{objects[pair.first].rank} << 32U |
                                  objects[pair.second].rank};
}

/// Queues the pair's next touch, if it has one. Gives whether that is an overlap.
bool SweptMove::examine(Pair pair, PairTurn turn) {
  const auto touch = nextTouch(frame_, pair, turn);
  if (!touch) return false;
  const Due due = dueOf(pair, *touch);
  if (queue_.empty() || queue_.front() > due) front_ = touch;
  queue_.push_back(due);
  std::ranges::push_heap(queue_, [](const Due& a, const Due& b) { return a > b; });
  return touch->contact.overlapping;
}

void SweptMove::findAll() {
  queue_.clear();
  crowds_.restart();
  crowds_.forEachPair([this](Pair pair) {
    examine(pair, turns_.find(pair));
    if (queue_.size() > limits::touchesPerFrame) halt(pair);
  });
}

void SweptMove::handle(Due due) {
  const auto& byRank = frame_.model.byRank;
  const Pair pair{byRank[(due.order & ~waitsBit) >> 32U], byRank[static_cast<std::uint32_t>(due.order)]};
  PairTurn turn = turns_.find(pair);
  if (turn.over()) return;
  const auto touch = front_ ? front_ : nextTouch(frame_, pair, turn);
  front_.reset();
  if (!touch || touch->contact.time != due.time || dueOf(pair, *touch).order != due.order) {
    unsettle(pair.first);
    unsettle(pair.second);
    return;
  }
  if (++touches_ > limits::touchesPerFrame) halt(pair);
  frame_.paths.advanceTo(due.time);
  react(frame_, pair, touch->contact, turn, *this);
  turns_.store(pair, turn);
  if (!turn.over()) {
    unsettle(pair.first);
    unsettle(pair.second);
  }
  followChanges();
  // Touches that have been overtaken stay queued until their time, so a long crush has to shed them.
  if (queue_.size() > 2 * limits::touchesPerFrame) findAll();
}

/// An object is settled at a moment when all that it is in contact with is a queued overlap. A change of its
/// speed then brings no new touch at that moment, so looking round it can wait until time moves on. Without
/// this, every touch in a pile would look at the whole pile again.
void SweptMove::followChanges() {
  Paths& paths = frame_.paths;
  crowds_.catchUp();
  for (const ObjectId id : paths.freshChanges()) {
    Paths::Path& path = paths.path(id);
    if (path.displaced || path.settledAt != paths.now()) {
      lookAround(id);
    } else if (!path.deferred) {
      path.deferred = true;
      deferred_.push_back(id);
    }
  }
  paths.clearFreshChanges();
}

void SweptMove::lookAround(ObjectId id) {
  Paths& paths = frame_.paths;
  const std::uint32_t crowd = frame_.model.objects[id].crowd;
  if (crowd == none || !paths.isColliding(id)) return;
  paths.path(id).settledAt = paths.now();
  const Bounds ahead = paths.boundsAhead(id);
  for (const std::uint32_t partner : frame_.model.crowds[crowd].partners) {
    crowds_.search(partner, ahead, [&](ObjectId other) {
      const Pair pair = frame_.model.pairOf(id, other);
      if (other == id || !paths.isColliding(other)) return;
      const PairTurn turn = turns_.find(pair);
      if (turn.over()) return;
      if (examine(pair, turn) || gapNow(frame_, id, other) > nearMargin) return;
      unsettle(id);
      unsettle(other);
    });
  }
}

void SweptMove::unsettle(ObjectId id) {
  if (frame_.paths.changed(id)) frame_.paths.path(id).settledAt = -1;
}

bool SweptMove::overlapsClass(ObjectId self, std::uint32_t classId, ObjectId except) {
  bool found = false;
  const auto check = [&](ObjectId other) {
    found = found || (other != self && other != except && frame_.model.familyOf(other).classId == classId &&
                      frame_.world.tangible(other) && overlapNow(frame_, self, other));
  };
  crowds_.catchUp();
  const Bounds here = Bounds::swept(frame_.paths.position(self), frame_.world.body(self).size, {});
  for (const std::uint32_t crowd : frame_.model.crowdsOfClass[classId]) crowds_.search(crowd, here, check);
  for (const ObjectId arrival : frame_.paths.arrivals()) check(arrival);
  return found;
}

bool SweptMove::isSolidAt(ObjectId self, Vec2 point) {
  bool found = false;
  crowds_.catchUp();
  for (const std::uint32_t partner : frame_.model.crowds[frame_.model.objects[self].crowd].partners) {
    crowds_.search(partner, Bounds::swept(point, {}, {}),
                   [&](ObjectId other) { found = found || coversAsSolid(frame_, self, other, point); });
  }
  return found;
}

void SweptMove::halt(Pair pair) const {
  const ObjectRule* rule = ruleFor(frame_.model, pair.first, pair.second);
  throw Halt{Fault::tooManyTouches,
             (rule != nullptr ? rule : ruleFor(frame_.model, pair.second, pair.first))->site};
}

}  // namespace xge
