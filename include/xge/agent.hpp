// What a program that learns to play can do, is after, and sees.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "xge/game.hpp"

namespace xge {

/// How an episode stands for one agent.
enum class Result : std::uint8_t { playing, won, lost, over, cutShort };

/// What one learning player can do, what it is after, and what it sees: an `<agent>`. The strings that are
/// not names are expressions.
struct Agent {
  /// A tap of the keys, which takes two frames, and then a wait.
  struct Move {
    std::vector<Control> tapped;
    std::uint64_t frames = 0;
  };
  struct Action {
    std::string name;
    std::vector<Control> held;    ///< Down for as long as the action is chosen.
    std::vector<Control> tapped;  ///< Pressed afresh at each step, for one frame.
    std::string x, y;             ///< Where the pointer goes; empty if it stays.
  };
  /// It holds in any of the states while the test is true. Either may be empty.
  struct Ending {
    Result result = Result::over;
    std::vector<std::string> states;
    std::string test;
  };

  std::string seat;  ///< Empty in a game with no seats.
  std::vector<Move> start;
  std::vector<Action> actions;
  std::string reward;                               ///< A step earns its change. Empty for none.
  std::vector<Ending> endings;                      ///< The first that holds counts.
  std::optional<std::vector<std::string>> objects;  ///< For `Features`; nothing for its default.
  std::vector<std::string> values;                  ///< More features, after those.
};

/// Those that the game has written. If it has none, one for each seat, with an action for each key that does
/// something of its own, and no reward or ending.
std::vector<Agent> agentsOf(const Game& game);

}  // namespace xge
