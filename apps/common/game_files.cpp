#include "common/game_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "base/files.hpp"
#include "base/spelling.hpp"

namespace xge {
namespace {

namespace fs = std::filesystem;

const char* programName = "";

fs::path programFolder() {
  std::error_code error;
  const fs::path program = fs::canonical("/proc/self/exe", error);
  return (error ? fs::canonical(programName, error) : program).parent_path();
}

bool isFolder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool isFile(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !isFolder(path);
}

/// The original engine's data folder comes first, so that a collection made for it keeps its own Pong.
std::vector<fs::path> gameFolders() {
  std::vector<fs::path> folders{""};
  for (const fs::path& data : {fs::path(), programFolder(), programFolder().parent_path()}) {
    if (isFolder(data / "games") && isFolder(data / "assets")) {
      folders.push_back(data / "games");
      break;
    }
  }
  folders.push_back(shippedFolder());
  folders.emplace_back("games");
  return folders;
}

std::optional<fs::path> gameAt(const fs::path& path) {
  if (path.has_extension() && isFile(path)) return path;
  if (fs::path named = fs::path(path) += ".xml"; isFile(named)) return named;
  return std::nullopt;
}

}  // namespace

void noteProgramName(const char* name) { programName = name; }

// In the build tree this is a link, which is followed so that `assets/` is found beside the real folder.
fs::path shippedFolder() {
  std::error_code error;
  const fs::path folder = programFolder() / XGE_GAMES_FROM_PROGRAM;
  const fs::path real = fs::canonical(folder, error);
  return error ? folder : real;
}

fs::path webRuntimeFile() {
  return (programFolder() / XGE_GAMES_FROM_PROGRAM).replace_filename("web-runtime.html").lexically_normal();
}

std::vector<fs::path> shippedGames() { return filesIn(shippedFolder(), ".xml"); }

std::vector<fs::path> filesIn(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
    if (entry.path().extension() == extension && isFile(entry)) {
      files.push_back(folder / entry.path().filename());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::optional<fs::path> lookForGame(const std::string& name) {
  fs::path given(name);
  if (auto file = gameAt(given)) return file;
  if (given.has_parent_path() && isFile(given)) return given;
  // Some shipped games lie in a folder of their own, such as `base/pong`.
  if (auto file = given.has_parent_path() ? gameAt(shippedFolder() / given) : std::nullopt) return file;
  for (const fs::path& folder : gameFolders()) {
    if (auto file = gameAt(folder / given.filename())) return file;
  }
  return std::nullopt;
}

void offerGames(NearestName& nearest, const fs::path& name) {
  const auto offerIn = [&](const fs::path& folder, const fs::path& prefix) {
    for (const fs::path& file : filesIn(folder, ".xml")) {
      nearest.offer((prefix / (name.has_extension() ? file.filename() : file.stem())).string());
    }
  };
  if (name.has_parent_path()) return offerIn(name.parent_path(), name.parent_path());
  for (const fs::path& folder : gameFolders()) offerIn(folder, "");
}

fs::path findGame(const std::string& name) {
  fs::path given(name);
  if (const auto file = lookForGame(name)) return *file;
  if (isFolder(given)) throw Error(fmt::format("{} is a folder, not a game file", inQuotes(name)));
  NearestName nearest(name);
  offerGames(nearest, given);
  const std::string advice =
      nearest.best().empty() ? "; 'xge list' shows the shipped games" : nearest.suggestion();
  throw Error(fmt::format("no game is named {}{}", inQuotes(name), advice));
}

std::optional<std::string> noteOnFinding(const std::string& name, const fs::path& file) {
  const fs::path folder = fs::path(name).parent_path();
  if (folder.empty() || file.parent_path() == folder || file.parent_path() == shippedFolder() / folder) {
    return std::nullopt;
  }
  return fmt::format("there is no {}, so {} is used", inQuotes(name), file.string());
}

std::vector<fs::path> filesOf(const Game& game, const fs::path& file) {
  std::vector<fs::path> files{file};
  for (const std::string& path : game.assetPaths()) {
    files.push_back(file.parent_path() / path);
    if (path.starts_with("assets/")) files.push_back(file.parent_path() / ".." / path);
  }
  return files;
}

std::optional<fs::path> gameBeside(const fs::path& script) {
  for (fs::path name = script.filename(); name.has_extension();) {
    name = name.stem();
    fs::path game = (script.parent_path() / name) += ".xml";
    if (std::error_code ignored; fs::exists(game, ignored)) return game;
  }
  return std::nullopt;
}

std::string gameLineFor(const fs::path& script, const fs::path& game) {
  std::error_code ignored;
  if (fs::equivalent(gameBeside(script).value_or(""), game, ignored)) return {};
  const std::string path = fs::proximate(game, fs::absolute(script).parent_path()).generic_string();
  // A script is lines of UTF-8, and a file's name can be anything.
  return printable(path) == path && trimmed(path) == path ? path : "";
}

void saveScript(Script script, const fs::path& file, const fs::path& game) {
  script.game = gameLineFor(file, game);
  writeFile(file, toText(script));
}

void requireWritable(const fs::path& output, std::span<const fs::path> inputs) {
  std::error_code ignored;
  for (const fs::path& input : inputs) {
    if (fs::equivalent(output, input, ignored)) {
      throw Error(fmt::format("{} would be overwritten; choose another name", inQuotes(input.string())));
    }
  }
  // Opening a pipe would end it for its reader.
  if (fs::is_other(output, ignored)) return;
  const auto tryOpening = [&](const fs::path& file) {
    const bool existed = fs::exists(fs::symlink_status(file, ignored));
    if (!std::ofstream(file, std::ios::app)) {
      throw Error(
          fmt::format("cannot write '{}': {}", output.string(), std::generic_category().message(errno)));
    }
    if (!existed) fs::remove(file, ignored);
  };
  tryOpening(output);
  // A file is replaced by making a new one beside it.
  tryOpening(fs::weakly_canonical(output).replace_filename(".xge-trial.tmp"));
}

}  // namespace xge
