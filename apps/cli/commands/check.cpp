#include <filesystem>
#include <iostream>

#include "commands.hpp"
#include "common/checking.hpp"
#include "loading.hpp"
#include "report.hpp"
#include "xge/json.hpp"

namespace xge::cli {
namespace {

std::vector<Diagnostic> problemsIn(const std::string& game, XmlParser parser) {
  try {
    const std::filesystem::path file = gameNamed(game);
    return allProblemsOf(loadAndKeep(file, parser), file);
  } catch (const Error& error) {
    if (!error.diagnostics().empty()) return error.diagnostics();
    return {{.file = game, .message = error.what()}};
  }
}

class Check : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.arguments("GAME", games_, "Game files, or names of shipped games");
    syntax.flag("--json", json_, "Print the problems as a JSON array on standard output");
    xml_.declare(syntax);
  }

  Status run() override {
    const XmlParser parser = xml_.parser();
    std::vector<Diagnostic> all;
    for (const std::string& game : games_) {
      const std::vector<Diagnostic> problems = problemsIn(game, parser);
      if (!json_) report(problems);
      all.insert(all.end(), problems.begin(), problems.end());
    }
    if (json_) writeJson(std::cout, all);
    return hasErrors(all) ? Status::failure : Status::success;
  }

private:
  std::vector<std::string> games_;
  bool json_ = false;
  ParserOption xml_;
};

}  // namespace

std::unique_ptr<Command> checkCommand() { return std::make_unique<Check>(); }

}  // namespace xge::cli
