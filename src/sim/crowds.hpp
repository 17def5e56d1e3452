#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "collide/box_index.hpp"
#include "collide/lap_search.hpp"
#include "sim/closeness.hpp"
#include "sim/paths.hpp"
#include "sim/plans.hpp"
#include "sim/shaping.hpp"
#include "sim/vacancies.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// The broad phase of one move. A crowd that can move is gathered only when something asks about it, and
/// sorted into a grid only when enough does. What it reports may not be colliding, or come twice.
class Crowds {
public:
  Crowds(const WorldView& world, const Paths& paths, const Model& model);

  /// Forgets what was gathered.
  void restart() { ++move_; }

  /// Calls `visit(pair)` for each two objects that may answer to each other and whose paths come close.
  /// Now and then it asks `isSwamped(objects)`, with how many it has gathered, and if so it gives up and
  /// gives false.
  template <typename Visit, typename IsSwamped>
  [[gnu::always_inline]] bool forEachPair(Visit&& visitPair, IsSwamped isSwamped) {
    const Model& model = *world_.model;
    gathered_ = 0;
    if (model.wrap.any()) return forEachPairAcrossSeams(visitPair, isSwamped);
    forEachClosePair(world_, model.lonePairs, pathsArePlain(), nullptr, visitPair);
    return model.joins.empty() || forEachJoinedPair(visitPair, isSwamped);
  }

  /// Calls `visit(id)` for each member of the crowd whose path comes close to `area`.
  template <typename Visit>
  void search(std::uint32_t crowd, const Bounds& area, Visit&& visit, const Trail* trail = nullptr) {
    if (const ObjectId sole = moving_[crowd].sole; sole != none) {
      if (world_.stirring(sole) && paths_.boundsAhead(sole).meets(area)) visit(sole);
      return;
    }
    if (!world_.model->wrap.any() && isWorthAGlance(crowd)) {
      const BoxIndex::Item asker{area};
      return glanceAt(crowd, {&asker, 1}, area, [&](ObjectId /*asker*/, ObjectId id) { visit(id); });
    }
    const BoxIndex& index = indexOf(crowd);
    if (!index.sorted() && ++moving_[crowd].scans > scansWorthASort) moving_[crowd].index.sort();
    if (world_.model->wrap.any()) return searchEachLap(world_.model->wrap, index, area, true, visit);
    if (index.bounds().meets(area)) index.search(area, visit, trail);
  }

  /// The same for an object, which is at the start of that trail. It may leave out itself, `except`, and
  /// those that cross its trail at another time.
  template <typename Visit>
  void searchAlong(std::uint32_t crowd, ObjectId id, const Trail& trail, ObjectId except, Visit&& visit) {
    const Moving& moving = moving_[crowd];
    const bool areRound =
        moving.isLarge && moving.isRound && moving_[world_.model->objects[id].crowd].isRound;
    const auto sift = [&](ObjectId other) {
      if (std::min(other ^ id, other ^ except) == 0) return;
      if (!moving.isLarge ||
          (areRound ? circlesComeClose(trail, trailOf(other)) : boxesComeClose(trail, trailOf(other)))) {
        visit(other);
      }
    };
    search(crowd, trail.bounds(), sift, &trail);
  }

  /// Where it goes in the rest of the frame.
  Trail trailOf(ObjectId id) const {
    return {paths_.position(id), world_.body(id).size, world_.pace(id) * (1 - paths_.now())};
  }

  /// Follows the paths' fresh changes.
  void catchUp();

private:
  static constexpr std::uint32_t scansWorthASort = 8;
  static constexpr std::uint32_t glancesWorthAGather = 4;
  static constexpr std::uint32_t fewAskers = 4;
  static constexpr double longWay = 32;

  struct Moving {
    BoxIndex index;
    bool isLoose = false;    ///< It is not scenery.
    bool isLarge = false;    ///< And the world does not wrap.
    bool isRound = false;    ///< All its members are, always.
    ObjectId sole = none;    ///< The only member of a loose one, unless the world wraps.
    std::uint64_t move = 0;  ///< That it was gathered for.
    std::uint32_t scans = 0;
    std::uint64_t glancedMove = 0;
    std::uint32_t glances = 0;
  };

  /// Whether every object is at its anchor, and moves at its own velocity.
  bool pathsArePlain() const { return paths_.now() == 0 && !world_.header->carriesOrHops(); }

  template <typename Visit, typename IsSwamped>
  [[gnu::noinline]] bool forEachJoinedPair(Visit&& visitPair, IsSwamped isSwamped) {
    const Model& model = *world_.model;
    const auto visit = [&](ObjectId a, ObjectId b) {
      if (a != b) visitPair(model.pairOf(a, b));
    };
    for (Join join : model.joins) {
      if (const ObjectId sole = moving_[join.first].sole; sole != none) {
        if (!world_.stirring(sole)) continue;
        search(join.second, paths_.boundsAhead(sole), [&](ObjectId other) { visit(sole, other); });
        continue;
      }
      // A crowd with few members may have more of them in play. How many it last had is a good guess.
      if (moving_[join.first].index.size() > fewAskers && moving_[join.second].index.size() <= fewAskers &&
          moving_[join.second].isLoose) {
        std::swap(join.first, join.second);
      }
      const BoxIndex* askers = &indexOf(join.first);
      if (askers->size() == 0) continue;
      if (join.first == join.second) {
        if (!forEachPairIn(join.first, visit, isSwamped)) return false;
        continue;
      }
      std::uint32_t asked = join.second;

      if (askers->size() <= fewAskers && isWorthAGlance(asked)) {
        glanceAt(asked, askers->items(), askers->bounds(), visit);
        continue;
      }
      if (!askers->bounds().meets(indexOf(asked).bounds())) continue;
      if (indexOf(asked).size() < askers->size()) {
        askers = &indexOf(asked);
        asked = join.first;
      }
      for (const BoxIndex::Item& item : askers->items()) {
        const auto visitOther = [&](ObjectId other) { visit(item.id, other); };
        if (moving_[asked].isLarge && item.bounds.width() > longWay && item.bounds.height() > longWay) {
          searchAlong(asked, item.id, trailOf(item.id), none, visitOther);
        } else {
          search(asked, item.bounds, visitOther);
        }
        if (isSwamped(gathered_)) return false;
      }
    }
    return true;
  }

  /// Of a crowd that has been gathered.
  template <typename Visit, typename IsSwamped>
  bool forEachPairIn(std::uint32_t crowd, const Visit& visit, IsSwamped isSwamped) {
    struct Sink final : BoxIndex::PairSink {
      Sink(const Crowds& itsCrowds, bool itsAreRound, const Visit& itsVisit, IsSwamped itsTest)
          : crowds(itsCrowds), areRound(itsAreRound), visit(itsVisit), isSwamped(itsTest) {}

      bool take(std::span<BoxIndex::IdPair> pairs) override {
        for (const auto [a, b] : crowds.thatComeClose(pairs, areRound)) visit(a, b);
        return !isSwamped(crowds.gathered_);
      }
      Trail trailOf(ObjectId id) const override { return crowds.trailOf(id); }

      const Crowds& crowds;
      bool areRound;
      const Visit& visit;
      IsSwamped isSwamped;
    };
    BoxIndex& index = moving_[crowd].index;
    if (index.size() < 2) return true;
    index.sort();
    Sink sink(*this, moving_[crowd].isRound, visit, isSwamped);
    return index.findPairs(sink);
  }
  std::span<BoxIndex::IdPair> thatComeClose(std::span<BoxIndex::IdPair> pairs, bool areRound) const;

  [[gnu::always_inline]] bool isWorthAGlance(std::uint32_t crowd) {
    Moving& moving = moving_[crowd];
    if (!moving.isLoose || moving.move == move_) return false;
    moving.glances = std::exchange(moving.glancedMove, move_) == move_ ? moving.glances + 1 : 1;
    return moving.glances <= glancesWorthAGather;
  }

  /// Calls `visit(asker, id)` for those of a crowd that has not been gathered which come close to an asker.
  /// `area` holds all the askers. Most are ruled out by height alone.
  template <typename Visit>
  void glanceAt(std::uint32_t crowd, std::span<const BoxIndex::Item> askers, const Bounds area,
                Visit&& visit) const {
    const Body* const bodies = world_.bodies;
    for (const auto& word : occupied(world_, world_.model->crowds[crowd].members)) {
      Bits left = word.bits & world_.flags[word.index].stirring();
      if (left == 0) continue;
      Bits likely = left & (paths_.changedIn(word.index) | world_.header->carriedOrHopping);
      for (left &= ~likely; left != 0; left &= left - 1) {
        const Body& body = bodies[firstIn(word.index, left)];
        const auto bottom = static_cast<float>(body.position.y + body.size.y + std::abs(body.velocity.y));
        if (bottom < area.top) continue;
        const auto top = static_cast<float>(body.position.y - std::abs(body.velocity.y));
        if (top > area.bottom) continue;
        const auto west = static_cast<float>(body.position.x - std::abs(body.velocity.x));
        const auto east = static_cast<float>(body.position.x + body.size.x + std::abs(body.velocity.x));
        for (const BoxIndex::Item& asker : askers) {
          if (asker.bounds.left <= east && asker.bounds.right >= west && asker.bounds.top <= bottom &&
              asker.bounds.bottom >= top) {
            likely |= left & ~(left - 1);
          }
        }
      }
      forEachBit(word.index, likely, [&](ObjectId id) {
        const Bounds ahead = paths_.boundsAhead(id);
        for (const BoxIndex::Item& asker : askers) {
          if (asker.bounds.meets(ahead)) visit(asker.id, id);
        }
      });
    }
  }

  template <typename Visit, typename IsSwamped>
  [[gnu::noinline]] bool forEachPairAcrossSeams(Visit&& visitPair, IsSwamped isSwamped) {
    const Model& model = *world_.model;
    forEachClosePair(world_, model.lonePairs, pathsArePlain(), model.plans->bands.seamsIfAny(), visitPair);
    const auto visit = [&](ObjectId a, ObjectId b) {
      if (a != b) visitPair(model.pairOf(a, b));
    };
    for (auto [asking, asked] : model.joins) {
      if (indexOf(asking).size() == 0) continue;
      if (indexOf(asked).size() < indexOf(asking).size()) std::swap(asking, asked);
      const BoxIndex& askers = indexOf(asking);
      const bool isWithin =
          liesWithin(askers.bounds(), model.wrap) && liesWithin(indexOf(asked).bounds(), model.wrap);
      if (isWithin && !askers.bounds().meets(indexOf(asked).bounds())) continue;
      if (asking == asked) {
        if (!forEachPairIn(asking, visit, isSwamped)) return false;
        if (isWithin) continue;
      }
      for (const BoxIndex::Item& item : askers.items()) {
        const auto visitOther = [&](ObjectId other) { visit(item.id, other); };
        if (asking == asked) {
          searchEachLap(model.wrap, askers, item.bounds, false, visitOther);
        } else {
          search(asked, item.bounds, visitOther);
        }
        if (isSwamped(gathered_)) return false;
      }
    }
    return true;
  }

  [[gnu::always_inline]] const BoxIndex& indexOf(std::uint32_t crowd) {
    if (world_.model->crowds[crowd].fixed) return world_.opening->scenery->crowds[crowd];
    if (moving_[crowd].move != move_) gather(crowd);
    return moving_[crowd].index;
  }
  void gather(std::uint32_t crowd);

  const WorldView& world_;
  const Paths& paths_;
  std::uint64_t move_ = 1;
  std::size_t gathered_ = 0;
  std::vector<Moving> moving_;
  std::vector<std::uint32_t> handleOf_;
};

}  // namespace xge
