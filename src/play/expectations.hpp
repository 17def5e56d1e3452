#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "xge/game.hpp"
#include "xge/script.hpp"

namespace xge {

/// Whether an expectation, a goal or an ending is met when its expression has this value.
inline bool countsAsTrue(double value) { return value != 0 && std::isfinite(value); }

/// Throws `Error`, with the nearest name, if there is no such state.
std::uint32_t stateNamed(const Game& game, const std::string& name);

/// Whether `expect state NAME` would read back as this name.
bool canExpectState(const std::string& name);

/// An error that points at the line, if the script was parsed.
Diagnostic problemAt(const Script& script, const ScriptLine& line, std::string message);

/// Checks every name in the script, and gives each line's expression, or null where it has none.
/// Throws `Error` with all of the script's problems, in file order.
std::vector<Query> compileScript(const Script& script, const Game& game, const World& world);

/// What was found instead, if the expectation fails.
std::optional<Diagnostic> judge(const Script& script, const ScriptLine& expectation, const Query& query,
                                const Game& game, const World& world);

}  // namespace xge
