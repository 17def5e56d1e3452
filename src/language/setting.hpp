#pragma once

#include "sim/model.hpp"

namespace xge {

/// Whether `World::set` can write this property of the object. A world has room only for what its game can
/// change.
bool canSet(const Model& model, ObjectId id, Source property);

}  // namespace xge
