#include <fmt/format.h>

#include <iostream>

#include "base/spelling.hpp"
#include "commands.hpp"
#include "common/game_files.hpp"
#include "headless.hpp"
#include "loading.hpp"
#include "report.hpp"

namespace xge::cli {
namespace {

namespace fs = std::filesystem;

fs::path gameOf(const fs::path& file, const Script& script) {
  if (!script.game.empty()) return file.parent_path() / script.game;
  if (const auto game = gameBeside(file)) return *game;
  const std::string fileName = file.filename().string();
  const std::string name = fileName.substr(0, fileName.find('.'));
  if (const auto game = lookForGame(name)) return *game;
  throw Error(
      fmt::format("there is no {} beside {}; rename the script, or give it a line such as 'game pong.xml'",
                  inQuotes(name + ".xml"), inQuotes(file.string())));
}

std::vector<fs::path> scriptsOf(const fs::path& game) {
  std::vector<fs::path> scripts = filesIn(game.parent_path(), ".play");
  std::erase_if(scripts, [&](const fs::path& script) { return gameBeside(script) != game; });
  if (!scripts.empty()) return scripts;
  throw Error(fmt::format("{0} has no play scripts; put {1}.play or {1}.NAME.play beside it",
                          inQuotes(game.string()), game.stem().string()));
}

class Test : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.arguments("GAME", names_, "A game, for all of the scripts beside it, or one FILE.play");
    xml_.declare(syntax);
  }

  Status run() override {
    const XmlParser parser = xml_.parser();
    for (const std::string& name : names_) attempt(name, [&] { testAllOf(name, parser); });
    std::cout << fmt::format("{} passed, {} failed\n", passed_, failed_);
    return failed_ == 0 ? Status::success : Status::failure;
  }

private:
  void testAllOf(const std::string& name, XmlParser parser) {
    if (lowerCase(name).ends_with(".play")) {
      const Script script = readScript(name);
      return test(name, script, load(gameOf(name, script), parser));
    }
    const fs::path file = gameNamed(name);
    const Game game = load(file, parser);
    for (const fs::path& script : scriptsOf(file)) {
      attempt(script.string(), [&] { test(script.string(), readScript(script), game); });
    }
  }

  void test(const std::string& name, const Script& script, const Game& game) {
    Playthrough playthrough(game, script, {});
    playHeadless(playthrough, script.frames());
    conclude(!playthrough.failed(),
             fmt::format("{} ({}, {})", name, counted(playthrough.expectations(), "expectation"),
                         counted(playthrough.world().frame(), "frame")));
  }

  /// One wrong file does not stop the others from being tested.
  void attempt(const std::string& name, const std::function<void()>& work) {
    try {
      work();
    } catch (const Error& error) {
      report(error);
      conclude(false, name);
    }
  }

  void conclude(bool passed, const std::string& what) {
    ++(passed ? passed_ : failed_);
    std::cout << (passed ? "ok      " : "FAILED  ") << printable(what) << '\n' << std::flush;
  }

  std::vector<std::string> names_;
  ParserOption xml_;
  int passed_ = 0;
  int failed_ = 0;
};

}  // namespace

std::unique_ptr<Command> testCommand() { return std::make_unique<Test>(); }

}  // namespace xge::cli
