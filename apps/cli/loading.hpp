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

/// `loadGame`, but the game lasts until the next call. The last is never taken apart, which for a large game
/// would hold up the program's exit.
LoadResult loadAndKeep(const std::filesystem::path& file, XmlParser parser);

/// Reports the game's warnings. If it has errors, throws `Error` with all of its problems.
Game load(const std::filesystem::path& file, XmlParser parser);

/// Throws `Error` now if `output` could not be written after the work, or if it is one of the work's inputs.
void requireWritable(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs);

}  // namespace xge::cli
