#pragma once

#include <cstdint>

#include "sim/commands.hpp"

/// Choosing among an object's actions of one name, and running the one that is chosen.
namespace xge {

/// The first action of a set that holds for the reader's `self`, or `none`.
std::uint32_t chooseAmong(const Reader& reader, Range actions);
inline std::uint32_t chooseAction(const Reader& reader, std::uint32_t set) {
  const ActionSet& chosenFrom = reader.world.model->actionSets[set];
  return chosenFrom.sole != none ? chosenFrom.sole : chooseAmong(reader, chosenFrom.actions);
}

/// The action by which a grip now drives the reader's `self`, or `none`.
std::uint32_t actionOfGrip(const Reader& reader, const Hold& grip);

/// Whether a key holds that set of the reader's `self`.
bool isHeld(const Reader& reader, std::uint32_t set, std::uint32_t site);

void trigger(Frame& frame, const Command& command, const Cause& cause);
/// The rest of a trigger whose action has been chosen already from the set `index`.
void runAction(Frame& frame, const Command& command, ObjectId id, std::uint32_t index, std::uint32_t action,
               const Cause& cause);

}  // namespace xge
