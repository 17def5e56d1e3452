#pragma once

#include <cstdint>
#include <set>
#include <tuple>

#include "sim/model.hpp"

namespace xge {

/// An action set, and the run of objects that may run it.
using Reach = std::tuple<std::uint32_t, ObjectId, ObjectId>;

/// All the actions that a key's rule may trigger, directly or through others.
std::set<Reach> reachOf(const Model& model, const KeyRule& rule);
/// The same for a mind that holds that action set.
std::set<Reach> reachOf(const Model& model, std::uint32_t set);

}  // namespace xge
