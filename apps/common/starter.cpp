#include "common/starter.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "common/game_files.hpp"
#include "starter_game.hpp"

namespace xge {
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

std::string stemOf(const std::string& name) {
  return name.substr(0, name.size() - (name.ends_with(".xml") ? 4 : 0));
}
std::string titleOf(const std::string& name) { return fs::path(stemOf(name)).filename().string(); }

}  // namespace

bool canNameGame(const std::string& name) {
  const std::string title = titleOf(name);
  return !trimmed(title).empty() && title != "." && title != ".." && printable(name) == name;
}

Starter writeStarter(const std::string& name) {
  if (!canNameGame(name)) throw Error(fmt::format("{} cannot be the name of a game", inQuotes(name)));
  Starter files{stemOf(name) + ".xml", stemOf(name) + ".play"};
  for (const fs::path& file : {files.game, files.script}) {
    if (std::error_code ignored; fs::exists(fs::symlink_status(file, ignored))) {
      throw Error(fmt::format("{} is there already, so nothing was written", inQuotes(file.string())));
    }
    requireWritable(file, {});
  }
  writeFile(files.game,
            fmt::format(fmt::runtime(starterGame), fmt::arg("title", inXmlAttribute(titleOf(name)))));
  writeFile(files.script, starterScript);
  return files;
}

}  // namespace xge
