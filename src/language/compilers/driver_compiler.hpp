#pragma once

#include <map>
#include <span>

#include "language/compilation.hpp"

namespace xge {

/// Lists the seats, and says which links join drivers to bodies. Comes straight after the conducts are laid
/// out.
void layOutDrivers(Compilation& compilation);

/// Says which of a body's actions move it each way. Comes after the actions are compiled.
void listBodyActions(Compilation& compilation);

/// Gives a seat its keys, and says what each does.
std::map<Control, KeyRule> compileSeatKeys(Compilation& compilation, std::size_t seat);

/// The seats that may use an `<input>` with those keys, as bits from the first.
SeatMask seatsAllowedBy(Compilation& compilation, const State& state, const Element& input,
                        std::span<const Control> controls);

/// The rest of a `<hold>`, a `<seek>` or a `<swap>`.
void compileDriving(Compilation& compilation, const Element& element, const Scope& scope, Command& command);

}  // namespace xge
