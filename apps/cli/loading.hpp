#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "command.hpp"
#include "xge/game.hpp"

namespace xge::cli {

inline constexpr const char* gameHelp = "A game file, or the name of a shipped game";

/// Which of this build's backends the user named, in any letter case; the first if none was named.
/// Throws `UsageError`, listing them, if there is no such backend.
std::size_t chooseBackend(std::string_view kind, const std::optional<std::string>& named,
                          std::span<const std::string_view> names);

/// The `-x` option.
class ParserOption {
public:
  void declare(Syntax& syntax);

  std::string_view name() const;
  XmlParser parser() const;

private:
  std::optional<std::string> named_;
};

/// `findGame`, and it reports the note on the finding.
std::filesystem::path gameNamed(const std::string& name);

/// `loadGame`, but the game lasts until the next call. The last is never taken apart, which for a large game
/// would hold up the program's exit.
LoadResult loadAndKeep(const std::filesystem::path& file, XmlParser parser);

/// Reports the game's warnings. If it has errors, throws `Error` with all of its problems.
Game load(const std::filesystem::path& file, XmlParser parser);
Game gameOf(LoadResult result);

}  // namespace xge::cli
