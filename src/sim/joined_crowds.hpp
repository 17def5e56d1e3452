#pragma once

#include <vector>

#include "sim/model.hpp"

namespace xge {

/// For each crowd, whether it is in a join.
inline std::vector<bool> joinedCrowds(const Model& model) {
  std::vector<bool> isJoined(model.crowds.size());
  for (const Join join : model.joins) isJoined[join.first] = isJoined[join.second] = true;
  return isJoined;
}

}  // namespace xge
