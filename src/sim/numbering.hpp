#pragma once

#include <cstdint>

#include "sim/model.hpp"

namespace xge {

/// Two models of a game that have the same one give the same numbers to its objects and their motors.
std::uint64_t numberingOf(const Model& model);

}  // namespace xge
