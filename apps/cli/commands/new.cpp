#include <fmt/format.h>

#include <iostream>

#include "base/files.hpp"
#include "base/spelling.hpp"
#include "commands.hpp"
#include "loading.hpp"
#include "starter_game.hpp"

namespace xge::cli {
namespace {

namespace fs = std::filesystem;

std::string inXmlAttribute(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    switch (letter) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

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
    const std::string stem = name_.substr(0, name_.size() - (name_.ends_with(".xml") ? 4 : 0));
    const std::string title = fs::path(stem).filename().string();
    if (trimmed(title).empty() || title == "." || title == ".." || printable(stem) != stem) {
      throw UsageError(fmt::format("{} cannot be the name of a game", inQuotes(name_)));
    }
    const fs::path game = stem + ".xml";
    const fs::path script = stem + ".play";
    for (const fs::path& file : {game, script}) {
      if (std::error_code ignored; fs::exists(fs::symlink_status(file, ignored))) {
        throw Error(fmt::format("{} is there already, so nothing was written", inQuotes(file.string())));
      }
      requireWritable(file, {});
    }
    writeFile(game, fmt::format(fmt::runtime(starterGame), fmt::arg("title", inXmlAttribute(title))));
    writeFile(script, starterScript);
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
