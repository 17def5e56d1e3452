#pragma once

#include <vector>

#include "sim/world_view.hpp"

namespace xge {

/// The keys that a world takes to be down.
inline std::vector<Control> keysDownIn(const World& world) {
  const WorldView view = WorldView::reading(world);
  std::vector<Control> keys;
  for (const std::uint8_t key : view.keysDown()) keys.push_back(view.model->keys[key]);
  return keys;
}

}  // namespace xge
