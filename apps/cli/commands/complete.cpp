#include <algorithm>
#include <iostream>
#include <iterator>
#include <sstream>

#include "base/spelling.hpp"
#include "common/game_files.hpp"
#include "parameters.hpp"
#include "xge/audio.hpp"
#include "xge/window.hpp"
#include "xge/xml_parser.hpp"

namespace xge::cli {
namespace {

/// The last is the one being typed, which may be empty.
std::vector<std::string> wordsOf(std::string line) {
  // An escaped space is in a file's name, which is the shell's to complete.
  for (std::size_t at = line.find("\\ "); at != std::string::npos; at = line.find("\\ ", at)) {
    line[at + 1] = '_';
  }
  std::istringstream stream(line);
  std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
  if (words.size() < 2 || line.ends_with(' ')) words.resize(std::max<std::size_t>(words.size() + 1, 2));
  return words;
}

class Complete : public Command {
public:
  void declare(Syntax& syntax) override {
    syntax.argument("LINE", line_, "The command line up to the cursor");
  }

  Status run() override {
    const std::vector<std::string> words = wordsOf(line_);
    typed_ = words.back();
    const auto named = std::ranges::find(commands, words[1], &CommandInfo::name);
    const bool isGui = lowerCase(words.front()).ends_with("gui");
    const bool isNamed = named != commands.end() && words.size() > 2 && !isGui;
    const std::vector<Parameter> parameters = parametersOf(isNamed ? *named : commands.front());

    const auto takesValue = [&](const Parameter& each) {
      return !each.valueName.empty() && std::ranges::count(each.names, words[words.size() - 2]) > 0;
    };
    if (const auto option = std::ranges::find_if(parameters, takesValue); option != parameters.end()) {
      offerValues(option->valueName);
    } else if (typed_.starts_with('-')) {
      offer("--help");
      if (!isGui) offerOptions(parameters);
    } else {
      if (words.size() == 2 && !isGui) offerNamesOf(commands);
      const auto bare = std::ranges::find_if(parameters, [](const auto& each) { return each.names.empty(); });
      if (bare != parameters.end()) offerValues(bare->valueName);
    }
    return Status::success;
  }

private:
  void offer(std::string_view word) const {
    if (word.starts_with(typed_)) std::cout << word << '\n';
  }

  void offerNamesOf(const auto& things) const {
    for (const auto& each : things) offer(each.name);
  }

  void offerOptions(const std::vector<Parameter>& parameters) const {
    for (const Parameter& each : parameters) {
      if (!each.names.empty()) offer(each.names.back());
    }
  }

  void offerValues(std::string_view valueName) const {
    if (valueName == "WINDOW") offerNamesOf(windowBackends());
    if (valueName == "AUDIO") offerNamesOf(audioBackends());
    if (valueName == "PARSER") {
      for (const std::string_view name : xmlParserNames()) offer(name);
    }
    if (valueName == "GAME") {
      for (const std::filesystem::path& game : shippedGames()) offer(game.stem().string());
    }
    if (valueName == "GAME" || valueName == "FILE" || valueName.starts_with("F.")) std::cout << ":files\n";
  }

  std::string line_;
  std::string typed_;
};

}  // namespace

std::unique_ptr<Command> completeCommand() { return std::make_unique<Complete>(); }

}  // namespace xge::cli
