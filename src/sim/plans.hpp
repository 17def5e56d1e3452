#pragma once

#include <vector>

#include "base/lazy.hpp"
#include "sim/band_plan.hpp"
#include "sim/fence.hpp"
#include "sim/numbering.hpp"
#include "sim/routines.hpp"
#include "sim/sleeping_pools.hpp"
#include "sim/terms.hpp"

namespace xge {

struct Layering;

/// A model's tables, laid out again for the loops of a frame. They point into the model, which must be
/// finished.
struct Plans {
  explicit Plans(const Model& model)
      : termsAtRest(model, model.program),
        termsInMove(model, model.program, Terms::When::inMove),
        routines(model, termsAtRest.data()),
        bands(model),
        sleepingPools(sleepingPoolsOf(model)),
        numbering(numberingOf(model)) {
    fences.reserve(model.families.size());
    for (const Family& family : model.families) fences.emplace_back(model, family);
  }

  Terms termsAtRest, termsInMove;
  Routines routines;
  BandPlan bands;
  std::vector<Range> sleepingPools;  ///< In order.
  std::uint64_t numbering;
  Lazy<Layering> layering;
  std::vector<Fence> fences;  ///< By family.
};

}  // namespace xge
