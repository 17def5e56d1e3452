#pragma once

#include <cstdint>
#include <vector>

#include "sim/bands.hpp"
#include "sim/crowds.hpp"
#include "sim/frame.hpp"
#include "sim/touch_queue.hpp"
#include "sim/touches.hpp"
#include "sim/turn_table.hpp"

namespace xge {

/// Finds a frame's touches and lets them react, earliest first. After a reaction it looks again only at the
/// objects that changed, and gives the same result as looking again at every pair.
class SweptMove final : public Surroundings {
public:
  /// `mostQueued` is at least 4, and changes no result.
  explicit SweptMove(Frame& frame, std::size_t mostQueued = std::size_t{1} << 24U);

  void forecast();
  /// Gives the number of touches.
  std::size_t run();

  bool overlapsClass(ObjectId self, std::uint32_t classId, ObjectId except) override;
  void findNear(ObjectId self, const Bounds& area, std::vector<ObjectId>& found) override;
  void forgetPlaces() override { crowds_.restart(); }

private:
  bool examine(Pair pair, PairTurn turn);
  void examineAfresh(Pair pair);
  void findAll();
  void findInCrowds();
  void findTilesAndTurns();
  void examineTurn(ObjectId id);
  void examineTiles(ObjectId id);
  void handleNext();
  void followChanges();
  void lookAround(ObjectId id);
  void unsettle(ObjectId id);

  Frame& frame_;
  Bands bands_;
  Crowds crowds_;
  TurnTable turns_;
  TouchQueue queue_;
  std::vector<ObjectId> deferred_;
  std::size_t touches_ = 0;
};

}  // namespace xge
