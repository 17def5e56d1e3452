#pragma once

#include "sim/vacancies.hpp"

namespace xge {

/// Those of a word that come after the first of `left`.
constexpr Bits afterFirstOf(Bits left) { return ~(left ^ (left - 1)); }

/// Calls `visit(id)` for each object whose bit in `among(entry, flags)` is set when its turn comes. `visit`
/// gives whether that may have changed.
template <typename Among, typename Visit>
[[gnu::always_inline]] inline void callRoll(const WorldView& world, const Roll& roll, Among among,
                                            Visit visit) {
  for (const RollEntry& entry : occupied(world, roll)) {
    const Flags& flags = world.flags[entry.word];
    for (Bits left = entry.bits & among(entry, flags); left != 0;) {
      left = visit(firstIn(entry.word, left)) ? entry.bits & afterFirstOf(left) & among(entry, flags)
                                              : left & (left - 1);
    }
  }
}

inline Bits busyAmong(const RollEntry& entry, const Flags& flags) {
  return flags.active() & ~(flags.idle & entry.skippedIfIdle);
}

}  // namespace xge
