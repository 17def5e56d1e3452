#pragma once

#include <string>
#include <vector>

#include "summary_table.hpp"

namespace xge::bench {

/// An SVG picture with a bar for each row that has a score and a target: how far it is from that target, on a
/// logarithmic scale.
std::string chartOf(const std::vector<Section>& sections);

}  // namespace xge::bench
