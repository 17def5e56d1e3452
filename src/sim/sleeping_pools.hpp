#pragma once

#include <vector>

#include "sim/model.hpp"

namespace xge {

/// The large pools whose bodies nothing changes without waking them. Their objects start asleep, so a copy
/// of a world can leave out those that neither world has used.
std::vector<Range> sleepingPoolsOf(const Model& model);

}  // namespace xge
