#pragma once

#include <cstddef>
#include <cstdint>

#include "collide/lap_search.hpp"
#include "sim/band_plan.hpp"
#include "sim/world_view.hpp"

/// Keeping a world's sheets up to date. The forecast must be extended straight afterwards, as that makes them
/// true of whatever is steady.
namespace xge {

/// Past this many, a grid is quicker.
constexpr std::size_t mostStrays = 32;

/// Those of a word that are filed and tangible, and have kept to their course.
inline Bits stillFiled(const WorldView& world, const BandPlan::Word& word, const Sheet& sheet) {
  const Flags& flags = world.flags[word.index];
  return sheet.filed & flags.tangible() & (flags.steady | word.scenery);
}

/// Calls `visit(id)` for those of a crowd that is not banded which started close to the box.
template <typename Visit>
void searchVast(const WorldView& world, std::uint32_t crowd, const Outline& box, Visit visit) {
  searchEachLap(world.model->wrap, world.opening->scenery->crowds[crowd], box.bounds(), true, visit);
}

void unfileStirred(const WorldView& world, const BandPlan& plan);

/// Files each tangible object that cannot touch one that is filed, until too many are left as strays.
void fileStrays(const WorldView& world, const BandPlan& plan);

}  // namespace xge
