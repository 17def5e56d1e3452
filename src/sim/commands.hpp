#pragma once

#include <cstdint>

#include "collide/geometry.hpp"
#include "sim/frame.hpp"
#include "sim/surroundings.hpp"

namespace xge {

/// Why a list of commands runs.
struct Cause {
  enum class Kind : std::uint8_t { key, condition, edge, touch };

  Kind kind = Kind::condition;
  std::uint8_t key = 0;
  Side side = Side::top;  ///< The edge, or the side of `self` that was touched.
  ObjectId self = none;
  ObjectId other = none;
  const Contact* contact = nullptr;  ///< As `self` sees it.
  Surroundings* surroundings = nullptr;
};

void runCommands(Frame& frame, const CommandList& commands, const Cause& cause);

/// Carries out a push or a pop.
void changeState(Frame& frame, const Command& command);

}  // namespace xge
