#pragma once

#include <array>
#include <string_view>

#include "command.hpp"

namespace xge::cli {

std::unique_ptr<Command> playCommand();
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> showCommand();
std::unique_ptr<Command> simCommand();
std::unique_ptr<Command> testCommand();
std::unique_ptr<Command> benchCommand();
std::unique_ptr<Command> solveCommand();
std::unique_ptr<Command> serveCommand();
std::unique_ptr<Command> joinCommand();
std::unique_ptr<Command> pingCommand();
std::unique_ptr<Command> exportCommand();
std::unique_ptr<Command> newCommand();
std::unique_ptr<Command> listCommand();
std::unique_ptr<Command> schemaCommand();
std::unique_ptr<Command> referenceCommand();
std::unique_ptr<Command> manpageCommand();
std::unique_ptr<Command> completeCommand();

struct CommandInfo {
  std::string_view name;
  std::string_view summary;
  std::unique_ptr<Command> (*make)();
};

/// The first is run when none is named.
inline constexpr std::array commands{
    CommandInfo{"play", "Play a game in a window", playCommand},
    CommandInfo{"check", "Report every problem in game files", checkCommand},
    CommandInfo{"show", "Print a game as it was loaded: objects, rules and states", showCommand},
    CommandInfo{"sim", "Play a game with no window, for its state or its pictures", simCommand},
    CommandInfo{"test", "Run play scripts and judge their expectations", testCommand},
    CommandInfo{"bench", "Measure a game's speed under random keys", benchCommand},
    CommandInfo{"solve", "Search for keys that reach a goal, or play-test a game", solveCommand},
    CommandInfo{"serve", "Hold a match that others join over the network", serveCommand},
    CommandInfo{"join", "Play or watch at a server's match", joinCommand},
    CommandInfo{"ping", "Ask a server for its game and its players", pingCommand},
    CommandInfo{"export", "Write a game as one web page", exportCommand},
    CommandInfo{"new", "Start a game of your own, with a play script", newCommand},
    CommandInfo{"list", "List the shipped games and their keys", listCommand},
    CommandInfo{"schema", "Print the language as an XML Schema, for editors", schemaCommand},
    CommandInfo{"reference", "Print every tag of the language, as Markdown", referenceCommand},
    CommandInfo{"manpage", "Print the manual page, as roff", manpageCommand},
    CommandInfo{"complete", "Print the ways to go on with a command line, for shells", completeCommand},
};

}  // namespace xge::cli
