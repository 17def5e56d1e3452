#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "solve/approach.hpp"
#include "solve/shortfall.hpp"

namespace xge {

/// One thing that must be so.
struct Demand {
  /// The order in which to see to them. Clearing the bricks is of no use until the last level, but reaching
  /// that undoes the clearing.
  enum Tier : std::uint8_t {
    stage,    ///< A variable that only conditions and timers step, such as a level.
    counter,  ///< Any other that is stepped.
    flag,     ///< A mode, or a variable that is only set to constants.
    rest,
    tierCount
  };

  std::function<double(const Reader&)> gap;  ///< 0 when it is met.
  Pulls pulls;
  bool isBrief = false;  ///< It is about a place, a time or a mode, which come and go.
  Tier tier = rest;
  bool isShared = false;  ///< Its gap is the same for every owner.
};

/// How far some demands are from being met.
struct Gaps {
  std::array<double, Demand::tierCount> byTier{};
  std::array<const Demand*, Demand::tierCount> unmet{};  ///< The first in each tier.

  Gaps& operator+=(const Gaps& other);
  double total() const;
};

/// All that must be so for one list of commands to run.
struct Hurdle {
  Range owners;              ///< Any one of them will do. A state's has none.
  bool needsActive = false;  ///< Of its owner.
  std::vector<Demand> demands;

  void addTest(const Shortfall& test);
  void addGuard(const Model& model, const Formula& when, bool wanted = true);
  void addMode(const Model& model, std::uint32_t mode);
  void addThreshold(const Model& model, const Condition& condition);
  void addWait(const Timer& timer);
  void addApproach(Approach approach);

  /// For the owner that is nearest. What is past a frame's limits to work out is far off.
  Gaps measure(const WorldView& world, bool withBrief = true) const;
};

}  // namespace xge
