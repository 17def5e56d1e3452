#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "language/expressions/expression.hpp"
#include "sim/draws.hpp"

namespace xge {

/// How to work out one starting value that depends on the seed, from those before it.
struct DrawStep {
  Code low;
  Code high;  ///< Empty unless it is a `<random>`.
  std::uint64_t key = 0;
  bool isDrag = false;
  std::uint32_t member = 0;  ///< Whose cells it is for, if it has any.
  std::uint32_t cells = 0;   ///< How many cells each get their own value; 0 if they share the ends.

  Draw work(std::uint64_t seed, const std::vector<Draw>& earlier) const;
  bool allows(const Draw& draw) const;
};

using DrawPlan = std::vector<DrawStep>;

/// Gives nothing if this seed leads to a value that a game cannot have.
std::optional<std::vector<Draw>> drawAll(const DrawPlan& plan, std::uint64_t seed);

}  // namespace xge
