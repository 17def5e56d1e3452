#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/lazy.hpp"
#include "collide/box_index.hpp"
#include "sim/draws.hpp"
#include "sim/memory.hpp"
#include "sim/model.hpp"

namespace xge {

struct Atlas;

/// The objects that nothing can move, and the crowds that are filed once for the broad phase.
struct Scenery {
  std::vector<Body> bodies;      ///< From `Model::movableCount` on.
  std::vector<BoxIndex> crowds;  ///< Empty for the crowds that move.
  bool dependsOnSeed = false;
  Lazy<Atlas> atlas;
};

/// What the starts of all seeds have in common.
struct Groundwork {
  std::vector<std::byte> memory;  ///< With each object's own starting values, as the first seed gave them.
  std::vector<Range> drawn;       ///< The objects for which another seed may give others.
};

/// A game as one seed starts it. All the worlds that come from that start share it, and resets read it.
struct Opening {
  std::shared_ptr<const Model> model;
  std::uint64_t seed = 0;
  std::vector<Draw> draws;
  std::shared_ptr<const Scenery> scenery;
  std::shared_ptr<const Groundwork> groundwork;
  std::vector<std::byte> memory;
};

/// As the object starts, before its first mode has changed anything.
Motor startingMotor(const Opening& opening, ObjectId id);

/// `earlier` is another opening of the same model, or null; it shares what does not depend on the seed.
std::shared_ptr<const Opening> makeOpening(std::shared_ptr<const Model> model, std::uint64_t seed,
                                           std::vector<Draw> draws, const Opening* earlier);

}  // namespace xge
