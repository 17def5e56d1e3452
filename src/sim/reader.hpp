#pragma once

#include <span>

#include "sim/bytecode.hpp"
#include "sim/faults.hpp"
#include "sim/paths.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Works out expressions against a world.
struct Reader {
  const WorldView& world;
  const Paths* paths = nullptr;  ///< Null between frames.
  ObjectId self = none;
  Faults* faults = nullptr;

  /// A result that is not finite is noted, and counts as 0.
  double operator()(const Formula& formula) const {
    if (formula.variable != none) return world.variables[formula.variable];
    return formula.code.empty() ? formula.constant
                                : finite(raw(formula.code.of(world.model->code)), formula.site);
  }

  double raw(std::span<const Instruction> code) const;
  double finite(double value, std::uint32_t site) const;
};

}  // namespace xge
