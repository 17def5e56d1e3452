#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <sstream>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/spelling.hpp"
#include "commands.hpp"
#include "common/game_files.hpp"
#include "loading.hpp"

namespace xge::cli {
namespace {

constexpr std::size_t lineWidth = 80;

/// The words of the first paragraph of the comment before the root.
std::vector<std::string> descriptionIn(const std::string& text) {
  const std::size_t opening = text.find("<!--");
  if (opening > text.find("<game")) return {};
  const std::size_t start = opening + 4;
  std::istringstream lines(text.substr(start, text.find("-->", start) - start));
  std::vector<std::string> words;
  for (std::string line; std::getline(lines, line) && (words.empty() || !trimmed(line).empty());) {
    std::istringstream inLine(line);
    for (std::string word; inLine >> word;) words.push_back(word);
  }
  return words;
}

/// Keys that do the same are put together, as in "a/left: ship left".
std::vector<std::string> keysOf(const StateInfo& state) {
  std::vector<std::pair<std::string, std::string>> keysByEffect;
  for (const KeyInfo& key : state.keys) {
    const auto same = std::find_if(keysByEffect.begin(), keysByEffect.end(),
                                   [&](const auto& entry) { return entry.first == key.effect; });
    if (same == keysByEffect.end()) {
      keysByEffect.emplace_back(key.effect, nameOf(key.control));
    } else {
      same->second += fmt::format("/{}", nameOf(key.control));
    }
  }
  std::vector<std::string> phrases;
  for (const auto& [effect, keys] : keysByEffect) {
    if (!phrases.empty()) phrases.back() += ';';
    phrases.push_back(fmt::format("{}: {}", keys, effect));
  }
  return phrases;
}

void printWrapped(std::string line, const std::vector<std::string>& phrases) {
  if (phrases.empty()) return;
  const std::size_t indent = line.size();
  for (const std::string& phrase : phrases) {
    if (line.size() > indent && line.size() + 1 + phrase.size() > lineWidth) {
      std::cout << printable(line) << '\n';
      line.assign(indent, ' ');
    }
    line += ' ' + phrase;
  }
  std::cout << printable(line) << '\n';
}

class List : public Command {
public:
  void declare(Syntax&) override {}

  Status run() override {
    const std::vector<std::filesystem::path> files = shippedGames();
    if (files.empty()) {
      throw Error("the shipped games are missing; 'cmake --install' copies them with the program");
    }
    for (const std::filesystem::path& file : files) {
      const Game game = load(file, defaultXmlParser());
      std::cout << printable(file.stem().string()) << '\n';
      printWrapped(" ", descriptionIn(toUtf8(readFile(file))));
      for (const StateInfo& state : game.states()) {
        printWrapped(fmt::format("    {:<10}", state.name), keysOf(state));
      }
      std::cout << '\n';
    }
    std::cout << "Play one with 'xge NAME'.\n";
    return Status::success;
  }
};

}  // namespace

std::unique_ptr<Command> listCommand() { return std::make_unique<List>(); }

}  // namespace xge::cli
