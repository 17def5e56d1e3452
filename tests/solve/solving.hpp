#pragma once

#include <gtest/gtest.h>

#include <string>

#include "support/played_game.hpp"
#include "xge/playthrough.hpp"
#include "xge/solver.hpp"

namespace xge::test {

/// Bounded by frames, so that a slow machine changes nothing.
inline SearchOptions within(std::uint64_t frames) { return {.seconds = 1e6, .mostFrames = frames}; }

/// Plays the script's text as `xge test` would, and gives the problems that it meets.
inline std::string problemsOf(const Game& game, const Script& script) {
  Playthrough playthrough(game, parseScript(toText(script), "found.play"), {});
  while (playthrough.scriptIsPlaying()) playthrough.step();
  return textOf(playthrough.takeProblems());
}

inline Script expectSolved(const Game& game, const Goal& goal, const SearchOptions& options) {
  const Solution solution = solve(game, goal, options);
  EXPECT_TRUE(solution.script.has_value());
  Script script = solution.script.value_or(Script{.lines = {{}}});
  EXPECT_EQ(problemsOf(game, script), "");
  EXPECT_GE(script.lines.back().kind, ScriptLine::Kind::expect);
  return script;
}

}  // namespace xge::test
