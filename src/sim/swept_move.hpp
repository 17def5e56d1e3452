#pragma once

#include <cstdint>
#include <vector>

#include "sim/bands.hpp"
#include "sim/crowds.hpp"
#include "sim/frame.hpp"
#include "sim/pile_walk.hpp"
#include "sim/touch_queue.hpp"
#include "sim/touches.hpp"
#include "sim/turn_table.hpp"
#include "sim/vigils.hpp"

namespace xge {

/// When a swept move changes its method. None of these changes a result.
struct MoveTuning {
  std::size_t mostQueued = std::size_t{1} << 24U;  ///< At least 4.
  /// With more touches due than this, and that many more for each object, they form a pile.
  std::size_t pile = 512, pileForEach = 8;
  /// An object gets a vigil when it has found more neighbours than this that many times.
  std::size_t neighbours = 32, busyLooks = 3;
};

/// Finds a frame's touches and lets them react, earliest first. After a reaction it looks again only at the
/// objects that changed, and gives the same result as looking again at every pair.
class SweptMove final : public Surroundings {
public:
  explicit SweptMove(Frame& frame, const MoveTuning& tuning = {});

  void forecast() { bands_.forecast(); }
  /// Gives the number of touches.
  std::size_t run() {
    const bool areListed = bands_.findPairs();
    return areListed && bands_.pairs().empty() && !frame_.model.hasWorldRules ? 0 : runInFull(areListed);
  }

  bool overlapsClass(ObjectId self, std::uint32_t classId, ObjectId except) override;
  void findNear(ObjectId self, const Bounds& area, std::vector<ObjectId>& found) override;
  void forgetPlaces() override { crowds_.restart(); }

private:
  bool examine(Pair pair, PairTurn turn);
  void examineAfresh(Pair pair);
  std::size_t runInFull(bool areListed);
  void findAll(bool areListed);
  void findInCrowds();
  void findTilesAndTurns();
  void examineGround(ObjectId id);
  void examineTurn(ObjectId id);
  void examineTiles(ObjectId id);
  bool isAsItBegan(ObjectId id) const;
  void handleNext();
  void followChanges();
  void lookAround(ObjectId id);
  void examineNeighbour(ObjectId id, ObjectId other);
  void feedQueue();
  void unsettle(ObjectId id);

  Frame& frame_;
  MoveTuning tuning_;
  Bands bands_;
  Crowds crowds_;
  TurnTable turns_;
  TouchQueue queue_;
  PileWalk pile_;
  Vigils vigils_;
  bool isLazy_ = false;  ///< The pile or the vigils may hold touches that are not in the queue.
  std::vector<ObjectId> deferred_;
  Pair over_;  ///< The last that has had its whole turn.
  std::size_t touches_ = 0;
};

}  // namespace xge
