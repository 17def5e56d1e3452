// Searching for a way to win, and play-testing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "xge/agent.hpp"
#include "xge/game.hpp"
#include "xge/script.hpp"

namespace xge {

/// To be in any of `states` or, if there are none, to make `expression` true.
struct Goal {
  std::vector<std::string> states;
  std::string expression;
};

/// What a search has spent.
struct SearchProgress {
  double seconds = 0;
  std::uint64_t frames = 0;  ///< Played so far, on all threads.
  std::size_t worlds = 0;    ///< Kept to go on from.
};

/// What a search may spend.
struct SearchOptions {
  std::uint64_t seed = 0;  ///< The game's. With the goal, it fixes the search on any number of threads.
  double seconds = 30;
  std::uint64_t mostFrames = UINT64_MAX;  ///< A limit that, unlike time, is the same on every machine.
  std::size_t memoryBytes = std::size_t{512} << 20U;
  int threads = 0;  ///< 0 for all cores.
  std::function<void(const SearchProgress&)> onProgress;
};

/// What `solve` found.
struct Solution {
  /// Keys and the pointer alone, ending in an expectation of the goal. With none, a way may exist all the
  /// same.
  std::optional<Script> script;
  SearchProgress work;
  std::vector<Diagnostic> faults;  ///< Met on the way.
};

/// Searches for keys that reach the goal. Throws `Error` if the goal names what the game lacks.
Solution solve(const Game& game, const Goal& goal, const SearchOptions& options = {});

/// What `solveAs` found.
struct BestEpisode {
  Script script;  ///< It ends in an expectation of the win, or else of the reward.
  bool isWon = false;
  double reward = 0;  ///< Of the whole episode.
  SearchProgress work;
  std::vector<Diagnostic> faults;
};

/// Half an hour of play, which is the usual limit on an episode in research.
constexpr std::uint64_t usualEpisodeFrames = 108'000;

/// Searches for a win with the agent's own start and actions, within one episode of `usualEpisodeFrames`. If
/// it finds none, it gives the best reward that it met. Throws `Error` if the agent names what the game
/// lacks.
BestEpisode solveAs(const Game& game, const Agent& agent, const SearchOptions& options = {});

/// A fault, with the keys that bring it about.
struct ShownFault {
  Diagnostic fault;
  Script script;  ///< It ends on the frame of the fault.
};

/// What `explore` found, and what it never reached.
struct Exploration {
  std::vector<Diagnostic> statesNeverReached;
  std::vector<Diagnostic> rulesNeverRun;  ///< Every kind of list of commands.
  std::size_t ruleCount = 0;
  std::vector<ShownFault> faults;
  SearchProgress work;
  std::size_t stateCount = 0;  ///< Without those that are only parts of others.
};

/// Play-tests a game for all the time that it is given.
Exploration explore(const Game& game, const SearchOptions& options = {});

}  // namespace xge
