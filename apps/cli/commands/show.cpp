#include <iostream>

#include "commands.hpp"
#include "common/game_files.hpp"
#include "loading.hpp"

namespace xge::cli {
namespace {

class Show : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("GAME", game_, gameHelp);
    syntax.option("--seed", seed_, "The seed for its random values (default: 0)");
    xml_.declare(syntax);
  }

  Status run() override {
    const XmlParser parser = xml_.parser();
    std::cout << load(gameNamed(game_), parser).describe(seed_.value_or(0));
    return Status::success;
  }

private:
  std::string game_;
  std::optional<std::uint64_t> seed_;
  ParserOption xml_;
};

}  // namespace

std::unique_ptr<Command> showCommand() { return std::make_unique<Show>(); }

}  // namespace xge::cli
