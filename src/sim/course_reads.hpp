#pragma once

#include <vector>

#include "sim/model.hpp"

namespace xge {

/// For each of a model's steers, whether it may depend on the velocity or heading of another object.
std::vector<bool> whichSteersSeeCourses(const Model& model);

}  // namespace xge
