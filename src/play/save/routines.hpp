#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "play/save/snapshot.hpp"
#include "sim/model.hpp"

namespace xge::save {

/// The timers and `once` conditions of a family or a state.
struct Routines {
  std::vector<RoutineMark> marks;
  std::vector<std::uint32_t> counters;  ///< Of each, among its owner's.

  /// Empty if all are 0.
  std::vector<std::uint32_t> read(const std::uint32_t* ownCounters) const;

  /// For each of the marks, the saved one that is the same routine, or `none`.
  std::vector<std::uint32_t> match(std::span<const RoutineMark> saved) const;
  void write(std::uint32_t* ownCounters, std::span<const std::uint32_t> matches,
             std::span<const std::uint32_t> counts) const;
};

Routines routinesOf(const Model& model, const Conduct& conduct);
Routines routinesOfState(const Model& model, std::uint32_t state);

}  // namespace xge::save
