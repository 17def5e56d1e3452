#include "sim/swept_move.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "sim/cells.hpp"
#include "sim/shaping.hpp"
#include "sim/tile_effort.hpp"
#include "sim/tile_touches.hpp"
#include "sim/vacancies.hpp"

namespace xge {
namespace {

/// Room for every pair of a small game, and for a crush in a large one. Only a denser pile makes a step
/// allocate.
std::size_t roomForTouches(const Model& model) {
  constexpr std::size_t smallGame = 256;
  constexpr std::size_t forEachMover = 8;
  constexpr std::size_t forEachTileToucher = 64;
  constexpr std::size_t most = std::size_t{1} << 20U;
  std::size_t colliders = 0;
  std::size_t movers = 0;
  for (const Crowd& crowd : model.crowds) {
    colliders = std::min(colliders + crowd.members.size(), smallGame);
    movers += crowd.fixed ? 0 : crowd.members.size();
  }
  return std::min(colliders * colliders + forEachMover * (movers + model.onCells.size()) +
                      forEachTileToucher * model.tileTouchers.size(),
                  most);
}

}  // namespace

SweptMove::SweptMove(Frame& frame, const MoveTuning& tuning)
    : frame_(frame),
      tuning_(tuning),
      bands_(frame.world, frame.paths, frame.model),
      crowds_(frame.world, frame.paths, frame.model),
      turns_(roomForTouches(frame.model)),
      queue_(frame.model, 3 * roomForTouches(frame.model), tuning.mostQueued),
      pile_(frame, crowds_),
      vigils_(frame, crowds_, turns_) {
  deferred_.reserve(frame.model.movableCount);
}

/// `areListed` says whether the bands have the first pairs.
std::size_t SweptMove::runInFull(bool areListed) {
  touches_ = 0;
  turns_.clear();
  do {
    findAll(std::exchange(areListed, false));
    frame_.senses.terms = frame_.plans.termsInMove.data();
    while (!queue_.empty() || !deferred_.empty()) {
      if (deferred_.empty() || (!queue_.empty() && queue_.nextTime() <= frame_.paths.now())) {
        handleNext();
      } else {
        const ObjectId id = deferred_.back();
        deferred_.pop_back();
        frame_.paths.path(id).deferred = false;
        lookAround(id);
      }
      if (isLazy_) feedQueue();
    }
  } while (queue_.hasLeftSomeOut());
  frame_.senses.terms = frame_.plans.termsAtRest.data();
  return touches_;
}

/// Queues the pair's next touch, if it has one. Gives whether that is an overlap.
bool SweptMove::examine(Pair pair, PairTurn turn) {
  const auto touch = nextTouch(frame_, pair, turn);
  if (touch) queue_.push(pair, *touch);
  return touch && touch->contact.overlapping;
}

inline void SweptMove::examineAfresh(Pair pair) {
  frame_.countTests(1, pair);
  examine(pair, turns_.find(pair));
}

[[gnu::noinline]] void SweptMove::findInCrowds() {
  const auto visit = [this](Pair pair) {
    frame_.countTests(1, pair);
    if (const auto touch = nextTouch(frame_, pair, turns_.find(pair))) queue_.note(pair, *touch);
  };
  const auto isSwamped = [this](std::size_t objects) {
    return queue_.size() > tuning_.pile + tuning_.pileForEach * objects;
  };
  queue_.clearNotes();
  if (crowds_.forEachPair(visit, isSwamped)) return queue_.pushNotes();
  queue_.clear();
  pile_.begin();
  feedQueue();
}

inline void SweptMove::findAll(bool areListed) {
  queue_.clear();
  crowds_.restart();
  if (areListed) {
    for (const Pair pair : bands_.pairs()) examineAfresh(pair);
  } else {
    findInCrowds();
  }
  if (frame_.model.hasWorldRules) findTilesAndTurns();
}

[[gnu::noinline]] void SweptMove::feedQueue() {
  pile_.feed(queue_, [this](Pair pair) { examineAfresh(pair); });
  vigils_.feed(queue_, [this](ObjectId id, ObjectId other) { examineNeighbour(id, other); });
  // With nothing left to happen, the frame is over or all is about to be found again.
  if (queue_.empty() && deferred_.empty()) vigils_.clear();
  isLazy_ = pile_.isUnderWay() || vigils_.any();
}

[[gnu::noinline]] void SweptMove::findTilesAndTurns() {
  const Flags* const flags = frame_.world.flags;
  const Body* const bodies = frame_.world.bodies;
  for (const auto& word : occupied(frame_.world, frame_.model.tileTouchers)) {
    const Bits stirring = word.bits & flags[word.index].stirring();
    Bits clear = 0;
    if (frame_.paths.now() == 0 && frame_.clearings.areInUse()) {
      forEachBit(word.index, stirring & ~frame_.world.header->carriedOrHopping, [&](ObjectId id) {
        if (frame_.clearings.holds(id, {bodies[id].position, bodies[id].size, bodies[id].velocity})) {
          clear |= bitOf(id);
        }
      });
    }
    forEachBit(word.index, stirring & ~clear, [this](ObjectId id) { examineTiles(id); });
  }
  for (const auto& word : occupied(frame_.world, frame_.model.onCells)) {
    forEachBit(word.index, word.bits & flags[word.index].active(), [this](ObjectId id) { examineTurn(id); });
  }
}

void SweptMove::examineTurn(ObjectId id) {
  if (const double time = nextTurn(frame_, id); time != noTurn) queue_.push({id, id}, Touch::turnAt(time));
}

void SweptMove::examineTiles(ObjectId id) {
  const WorldView& world = frame_.world;
  const Model& model = frame_.model;
  const Paths& paths = frame_.paths;
  if (!paths.isColliding(id) || (!model.objects[id].sticks && !paths.isMoving(id))) return;
  // At the very end it has no way left to go, but still touches what it heads into.
  const Figure here = model.objects[id].hasHull ? shapeAt(world, id, paths.position(id)).figure
                                                : Figure{paths.position(id), world.bodies[id].size};
  const Trail ahead{here.position, here.size, world.pace(id) * std::max(1 - paths.now(), 0x1p-53)};
  // Unless it is at the start of its path, a tile that it is just leaving may have a touch due.
  const double margin = paths.since(id) == paths.now() ? 0 : nearMargin;
  const Trail trail = ahead.padded({margin, margin});
  if (frame_.clearings.holds(id, trail)) return;
  countCellsAlong(frame_, id, trail);
  const TileManners manners = model.mannersOf(id);
  std::optional<TileSweep> sweep;
  anyTileAlong(
      world, trail, [&](ObjectId standIn) { return manners[standIn].hasRule; },
      [&](const Tile& tile) {
        const Pair pair{id, model.idOfTile(tile.number)};
        frame_.countTests(1, pair);
        if (!sweep) sweep.emplace(frame_, id);
        if (const auto touch = sweep->touchOf(tile, turns_.find(pair))) queue_.push(pair, *touch);
        return false;
      });
  if (!sweep && paths.now() == 0) frame_.clearings.find(world, id, ahead);
}

/// Whether nothing has happened in this frame that a touch of it can depend on.
inline bool SweptMove::isAsItBegan(ObjectId id) const {
  const Object& object = frame_.model.objects[id];
  return !frame_.paths.changed(id) && frame_.paths.isColliding(id) && object.isPlain && !object.sticks &&
         !object.tied && !object.changesLook;
}

void SweptMove::handleNext() {
  over_ = {none, none};
  const Touch* touch = nullptr;
  const TouchQueue::Due due = queue_.pop(touch);
  const Pair pair = queue_.pairOf(due);
  PairTurn turn = turns_.find(pair);
  if (turn.over()) return;
  if (touch == nullptr && queue_.noteOf(due) != nullptr && isAsItBegan(pair.first) &&
      isAsItBegan(pair.second)) {
    touch = queue_.noteOf(due);
  }
  const std::optional<Touch> again = touch == nullptr ? nextTouch(frame_, pair, turn) : std::nullopt;
  if (again) touch = &*again;
  const bool isStale = touch == nullptr || queue_.dueOf(pair, *touch) != due;
  if (!isStale) {
    if (pair.first != pair.second && ++touches_ > limits::touchesPerFrame) {
      throw Halt{Fault::tooManyTouches, frame_.siteOf(pair)};
    }
    frame_.paths.advanceTo(due.time);
    react(frame_, pair, touch->contact, turn, *this);
    if (pair.first != pair.second) turns_.store(pair, turn);
    if (turn.over()) over_ = pair;
    // A buried body sticks without a change of path, so nothing else would look at this pair again.
    const auto isOfPair = [&](ObjectId id) { return id == pair.first || id == pair.second; };
    if (!turn.over() && pair.first != pair.second &&
        std::ranges::none_of(frame_.paths.freshChanges(), isOfPair)) {
      examine(pair, turn);
    }
  }
  if (!turn.over()) {
    unsettle(pair.first);
    unsettle(pair.second);
  }
  if (!frame_.paths.freshChanges().empty()) followChanges();
}

/// An object is settled at a moment when all that it is in contact with is a queued overlap. A change of its
/// speed then brings no new touch at that moment, so looking round it can wait until time moves on. Without
/// this, every touch in a pile would look at the whole pile again.
void SweptMove::followChanges() {
  Paths& paths = frame_.paths;
  crowds_.catchUp();
  for (const ObjectId id : paths.freshChanges()) {
    Paths::Path& path = paths.path(id);
    if (isLazy_ && vigils_.follow(id)) {
      path.settledAt = -1;
      examineGround(id);
    } else if (path.displaced || path.settledAt != paths.now()) {
      lookAround(id);
    } else if (!path.deferred) {
      path.deferred = true;
      deferred_.push_back(id);
    }
  }
  paths.clearFreshChanges();
}

inline void SweptMove::examineGround(ObjectId id) {
  const Object& object = frame_.model.objects[id];
  if (object.onCells) examineTurn(id);
  if (object.touchesTiles) examineTiles(id);
}

void SweptMove::lookAround(ObjectId id) {
  Paths& paths = frame_.paths;
  const std::uint32_t crowd = frame_.model.objects[id].crowd;
  const Object& object = frame_.model.objects[id];
  examineGround(id);
  if (crowd == none || !paths.isColliding(id)) return;
  paths.path(id).settledAt = object.onCells || object.touchesTiles ? -1 : paths.now();
  const Trail ahead = crowds_.trailOf(id);
  const ObjectId done = over_.first == id ? over_.second : over_.second == id ? over_.first : none;
  std::size_t found = 0;
  for (const std::uint32_t partner : frame_.model.crowds[crowd].partners) {
    crowds_.searchAlong(partner, id, ahead, done, [&](ObjectId other) {
      ++found;
      examineNeighbour(id, other);
    });
  }
  if (found > tuning_.neighbours && ++paths.path(id).busyLooks == tuning_.busyLooks) {
    vigils_.begin(id);
    isLazy_ = true;
  }
}

void SweptMove::examineNeighbour(ObjectId id, ObjectId other) {
  const Pair pair = frame_.model.pairOf(id, other);
  frame_.countTests(1, pair);
  if (other == id || !frame_.paths.isColliding(other)) return;
  const PairTurn turn = turns_.find(pair);
  if (turn.over() || examine(pair, turn) || gapNow(frame_, id, other) > nearMargin) return;
  unsettle(id);
  unsettle(other);
}

void SweptMove::unsettle(ObjectId id) {
  if (frame_.paths.changed(id)) frame_.paths.path(id).settledAt = -1;
}

bool SweptMove::overlapsClass(ObjectId self, std::uint32_t classId, ObjectId except) {
  bool found = false;
  const auto check = [&](ObjectId other) {
    frame_.countTests(1, {self, except});
    found = found || (other != self && other != except && frame_.model.familyOf(other).classId == classId &&
                      frame_.world.tangible(other) && overlapNow(frame_, self, other));
  };
  crowds_.catchUp();
  const Bounds here = Bounds::swept(frame_.paths.position(self), frame_.world.body(self).size, {});
  for (const std::uint32_t crowd : frame_.model.crowdsOfClass[classId]) crowds_.search(crowd, here, check);

  return found;
}

void SweptMove::findNear(ObjectId self, const Bounds& area, std::vector<ObjectId>& found) {
  const std::uint32_t crowd = frame_.model.objects[self].crowd;
  if (crowd == none) return;
  crowds_.catchUp();
  for (const std::uint32_t partner : frame_.model.crowds[crowd].partners) {
    crowds_.search(partner, area, [&](ObjectId other) { found.push_back(other); });
  }
}

}  // namespace xge
