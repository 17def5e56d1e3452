#pragma once

#include <map>
#include <vector>

#include "collide/box_index.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// All that starts at rest, filed for drawing by where it starts.
struct Atlas {
  /// Whether a game has so much at rest, and so little of it in the window, that it is drawn with one.
  static bool suits(const Model& model);
  /// It is made on first use, and shared by all threads and all worlds with that scenery.
  static const Atlas& of(const WorldView& world);

  std::map<double, BoxIndex> byScroll;
  std::vector<ObjectId> unfiled;  ///< Those that can show when their box does not.
};

}  // namespace xge
