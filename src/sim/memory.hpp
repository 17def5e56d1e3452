#pragma once

#include <cstddef>
#include <cstdint>

#include "base/vec2.hpp"
#include "sim/id_set.hpp"
#include "sim/model.hpp"

/// The plain values that a world's memory is made of.
namespace xge {

struct Header {
  std::uint64_t frame = 0;
  Vec2 pointer;
  std::uint32_t depth = 0;  ///< Of the state stack.
  std::uint32_t state = 0;
  std::uint8_t keysDown = 0;
  bool halted = false;
  // The rest only let a frame skip work; setting any of them changes no result.
  bool conditionsStale = true;
  bool textsStale = true;
  bool extentsStale = true;
  bool carriesOrHops = false;
};

struct Flags {
  Bits inPlay = 0;
  Bits collides = 0;
  Bits grounded = 0;
  Bits shown = 0;
  /// Clear for a movable object that still lies at rest where it started, which a frame need not look at.
  Bits awake = 0;

  Bits active() const { return inPlay & shown; }
  Bits tangible() const { return inPlay & shown & collides; }
  Bits stirring() const { return tangible() & awake; }
};

struct Body {
  Vec2 position;
  Vec2 velocity;
  Vec2 size;
};

/// What only an object that is steered, pulled or carried has.
struct Motor {
  Vec2 acceleration;
  Vec2 carry;
  Vec2 hop;
  double heading = 0;
  double drag = 0;
  std::uint32_t holdCount = 0;
  bool hopQueued = false;
};

/// Limits on a block's tangible members, which are moved on each frame without looking at any of them.
struct Extent {
  Vec2 leastPosition, mostPosition;
  Vec2 leastVelocity, mostVelocity;
  Vec2 mostSize;
};

/// A key that drives an object. An object's holds lie in the order of their presses.
struct Hold {
  std::uint32_t command = 0;
  std::uint8_t key = 0;
  Channel channel = Channel::moveUp;
};

MemoryMap mapMemory(const Model& model);

}  // namespace xge
