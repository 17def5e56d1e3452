#pragma once

#include <cstddef>

#include "sim/frame.hpp"

namespace xge {

/// Those of a stepper's caches that hold what one world has found out about its maps. Worlds that take turns
/// at a stepper would spoil them for each other on every frame, so in a batch each brings its own.
class MapCaches {
public:
  /// Whether the model has any such caches, and they are small enough for each world to have its own.
  static bool suit(const Model& model);
  /// About how much memory they take.
  static std::size_t bytesFor(const Model& model);

  explicit MapCaches(const Model& model);

  /// Call before the world's frames and again after them. The frame must be of the same model.
  void swapWith(Frame& frame);

private:
  Clearings clearings_;
  RouteShelf routePlans_;
  RouteShelf footpathPlans_;
};

}  // namespace xge
