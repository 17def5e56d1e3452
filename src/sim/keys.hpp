#pragma once

#include <cstdint>
#include <span>

#include "sim/frame.hpp"
#include "xge/input.hpp"

namespace xge {

void applyInputs(Frame& frame, std::span<const Input> inputs);

/// Lets a key drive the object until it is let go.
void hold(Frame& frame, ObjectId id, const Hold& fresh);

/// Drops the holds that `leaves` picks, and gives the channels that they were on.
template <typename Leaves>
unsigned dropHolds(const WorldView& world, ObjectId id, Leaves leaves) {
  const std::span<Hold> holds = world.holdsOf(id);
  unsigned dropped = 0;
  std::uint32_t kept = 0;
  for (const Hold held : holds) {
    if (leaves(held)) {
      dropped |= held.channels;
    } else {
      holds[kept++] = held;
    }
  }
  world.motorOf(id)->holdCount = kept;
  return dropped;
}

bool isHeldBy(const WorldView& world, ObjectId id, std::uint8_t key);
bool isKeyOfSeat(const Model& model, std::uint8_t key, std::uint32_t seat);

/// Zeroes each axis that has just lost its last move. `dropped` are the channels that lost a key.
void letGo(const WorldView& world, ObjectId id, unsigned dropped);

/// Lets those of a seat's keys that are down drive the body that it has now.
void resumeKeysOf(Frame& frame, std::uint32_t seat);

/// If the state has changed, gives the keys that are down the meaning that the new state gives them.
void rebindKeys(Frame& frame);

}  // namespace xge
