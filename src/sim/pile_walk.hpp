#pragma once

#include <cstdint>
#include <functional>

#include "sim/crowds.hpp"
#include "sim/frame.hpp"
#include "sim/touch_queue.hpp"

namespace xge {

/// Goes through the pairs of a pile in object order, which is the order of touches at one moment, and no
/// further than the queue needs. So an object that its first touch takes out of play is never tested against
/// the rest.
class PileWalk {
public:
  using Examine = std::function<void(Pair)>;

  PileWalk(Frame& frame, Crowds& crowds) : frame_(frame), crowds_(crowds) {}

  void begin() { moveTo(0); }
  bool isUnderWay() const { return first_ < frame_.model.byRank.size(); }
  /// Examines every pair whose touch could come before all those in the queue.
  void feed(const TouchQueue& queue, const Examine& examine);

private:
  void moveTo(std::uint32_t rank);
  std::uint32_t nextPartner(const Crowd& crowd) const;
  std::uint32_t nextAmong(const Crowd& crowd, Range ids) const;
  void examineTheRest(ObjectId id, const Examine& examine);

  Frame& frame_;
  Crowds& crowds_;
  /// The ranks of the first pair that has not been examined.
  std::uint32_t first_ = none, second_ = 0;
  std::size_t tries_ = 0;
  std::size_t lastFound_ = 0;  ///< By the last search.
};

}  // namespace xge
