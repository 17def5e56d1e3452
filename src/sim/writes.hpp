#pragma once

#include "sim/frame.hpp"

/// Changing variables, links and properties.
namespace xge {

/// A `<set>`, `<inc>` or `<dec>`.
void runWrite(Frame& frame, const Command& command, const Actors& actors);

/// Writes a finite value where the instruction would read it of that object.
void write(Frame& frame, const Instruction& place, ObjectId id, double value, unsigned watchers = byAll);

}  // namespace xge
