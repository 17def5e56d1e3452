// Reading, building and writing play scripts.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xge/diagnostic.hpp"
#include "xge/input.hpp"

namespace xge {

class SourceText;

/// One line of a play script.
struct ScriptLine {
  enum class Kind : std::uint8_t {
    hold,
    release,
    tap,
    wait,
    set,
    expect,
    expectState,
    expectHash,
    point,
    seat
  };

  Kind kind = Kind::wait;
  Control control{};         ///< For `hold`, `release` and `tap`.
  std::uint32_t offset = 0;  ///< Where its subject stands in `Script::source`.
  std::uint64_t number = 0;  ///< The frames of `wait`, or the hash of `expectHash`.
  double value = 0;          ///< For `set`.
  std::string text;     ///< The variable of `set`, the expression of `expect`, or a state's or seat's name.
  double x = 0, y = 0;  ///< For `point`.
};

/// A recording, a test or a demo, whether read from a `.play` file or built by a program.
struct Script {
  std::optional<std::uint64_t> seed;
  std::string game;  ///< Its game's file, from the script's folder; empty if the script's name says.
  std::vector<ScriptLine> lines;
  std::vector<Diagnostic> problems;          ///< Lines that could not be read. With any, it will not play.
  std::shared_ptr<const SourceText> source;  ///< Null unless it was parsed.

  /// Adds a line at the end. Waits or points in a row become one, and a key held for one frame becomes a
  /// `tap`.
  void add(ScriptLine line);

  /// How many frames it plays.
  std::uint64_t frames() const;
};

/// Lines that cannot be read become its `problems`. `fileName` is used in diagnostics only.
Script parseScript(std::string_view bytes, const std::string& fileName);
/// `parseScript`, for a file. Throws `Error` if that cannot be read.
Script readScript(const std::filesystem::path& file);

/// The script as the text of a `.play` file.
std::string toText(const Script& script);

/// A hash as scripts and dumps write it: sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

}  // namespace xge
