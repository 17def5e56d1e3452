#include <fmt/format.h>

#include <iostream>

#include "base/spelling.hpp"
#include "commands.hpp"
#include "common/starter.hpp"

namespace xge::cli {
namespace {

namespace fs = std::filesystem;

/// The path as a shell would take it back.
std::string asShellWord(const fs::path& file) {
  std::string word = (file.string().starts_with('-') ? "./" : "") + file.string();
  if (word.find_first_of(" !\"#$&'()*;<>?[\\]`{|}~") == std::string::npos) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

class New : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("NAME", name_, "The game's name; NAME.xml and NAME.play are written");
  }

  Status run() override {
    if (!canNameGame(name_)) {
      throw UsageError(fmt::format("{} cannot be the name of a game", inQuotes(name_)));
    }
    const auto [game, script] = writeStarter(name_);
    std::cout << fmt::format("Wrote {0} and {1}.\n  play it:  xge {2}\n  test it:  xge test {2}\n",
                             game.string(), script.string(), asShellWord(game));
    return Status::success;
  }

private:
  std::string name_;
};

}  // namespace

std::unique_ptr<Command> newCommand() { return std::make_unique<New>(); }

}  // namespace xge::cli
