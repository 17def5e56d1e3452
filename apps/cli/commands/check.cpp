#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>
#include <tuple>
#include <utility>

#include "commands.hpp"
#include "common/game_files.hpp"
#include "loading.hpp"
#include "report.hpp"
#include "xge/json.hpp"

namespace xge::cli {
namespace {

std::vector<Diagnostic> problemsIn(const std::string& game, XmlParser parser) {
  try {
    const std::filesystem::path file = gameNamed(game);
    auto [loaded, problems] = loadAndKeep(file, parser);
    if (!loaded) return problems;
    for (Diagnostic& warning : loaded->review()) problems.push_back(std::move(warning));
    if (problems.empty()) return problems;
    // The game's own file comes first, then the others as it names them.
    std::map<std::filesystem::path, std::size_t> turns;
    for (const auto& each : filesOf(*loaded, file)) turns.emplace(each.lexically_normal(), turns.size());
    // The note that there were too many to list has no line, and stays last.
    std::ranges::stable_sort(problems, {}, [&](const Diagnostic& each) {
      const auto turn = turns.find(std::filesystem::path(each.file).lexically_normal());
      return std::tuple{each.line == 0, turn == turns.end() ? turns.size() : turn->second, each.file,
                        each.line, each.column};
    });
    return problems;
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
