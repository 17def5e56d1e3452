#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/crowds.hpp"
#include "sim/frame.hpp"
#include "sim/touches.hpp"
#include "sim/turn_table.hpp"

namespace xge {

/// Finds a frame's touches and lets them react, earliest first. After a reaction it looks again only at the
/// objects that changed, and gives the same result as looking again at every pair.
class SweptMove final : public Surroundings {
public:
  explicit SweptMove(Frame& frame);

  /// Gives the number of touches.
  std::size_t run();

  bool overlapsClass(ObjectId self, std::uint32_t classId, ObjectId except) override;
  bool isSolidAt(ObjectId self, Vec2 point) override;

private:
  /// A touch that was due when it was queued. Unless it is `front_`, it is worked out again when its time
  /// comes.
  struct Due {
    double time;
    std::uint64_t order;  ///< Whether it waits, then the two objects' ranks.

    bool operator>(const Due& other) const {
      return time != other.time ? time > other.time : order > other.order;
    }
  };

  Due dueOf(Pair pair, const Touch& touch) const;
  bool examine(Pair pair, PairTurn turn);
  void findAll();
  void handle(Due due);
  void followChanges();
  void lookAround(ObjectId id);
  void unsettle(ObjectId id);
  [[noreturn]] void halt(Pair pair) const;

  Frame& frame_;
  Crowds crowds_;
  TurnTable turns_;
  std::vector<Due> queue_;
  /// The touch at the front of the queue, while no reaction has come since it was worked out.
  std::optional<Touch> front_;
  std::vector<ObjectId> deferred_;
  std::size_t touches_ = 0;
};

}  // namespace xge
