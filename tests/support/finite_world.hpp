#pragma once

#include <cmath>
#include <string>

#include "xge/world.hpp"

namespace xge::test {

/// The name of an object or a variable that holds an infinity or a NaN. Empty if there is none.
inline std::string firstNonFinite(const World& world) {
  for (const Variable& global : world.globals()) {
    if (!std::isfinite(global.value)) return global.name;
  }
  for (std::size_t index = 0; index < world.objectCount(); ++index) {
    const ObjectInfo object = world.object(index);
    if (!std::isfinite(object.x + object.y + object.vx + object.vy + object.width + object.height +
                       object.heading)) {
      return object.name;
    }
    for (const Variable& variable : object.variables) {
      if (!std::isfinite(variable.value)) return object.name + "." + variable.name;
    }
  }
  return {};
}

}  // namespace xge::test
