#pragma once

#include <vector>

#include "summary_table.hpp"

namespace xge::bench {

/// Prints one table of all the work that has a target, beside the peers that are installed.
std::vector<Section> timeSummary();

}  // namespace xge::bench
