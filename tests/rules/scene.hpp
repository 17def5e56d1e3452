#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <string_view>

#include "support/game_text.hpp"
#include "support/played_game.hpp"

namespace xge::test {

/// A command that adds one to the global `hits`.
constexpr const char* hit = "<inc variable='hits'/>";

/// A command that appends a digit to the global `trail`, which then spells out what ran in which order.
std::string mark(int digit);

/// A rule's test: it describes a game, which is loaded when it is first played or looked at.
/// Expected values are worked out from the rule's wording, never copied from the engine's output.
class Scene : public testing::Test, public GameText {
public:
  Scene();

  PlayedGame& now();
  /// Loads the description again as it now stands.
  void restart(std::uint64_t seed = 0);
  /// Starts the description over.
  void clear();

  void expect(std::string_view claims) { now().expect(claims); }
  /// Plays a piece of script, then checks the claims. See `PlayedGame` for both.
  void after(std::string_view script, std::string_view claims);
  void expectNames(std::string_view names);
  void expectText(std::string_view found, std::string_view wanted);

  /// The game must fail to load, with one error that holds `words`. The description then starts over.
  void expectRefused(std::string_view words);
  /// The game must load, with one warning that holds `words`.
  void expectWarning(std::string_view words);
  /// Play since the last call must have raised this many faults, each with a line of the file.
  void expectFaults(std::size_t count);
  /// The script must halt the world, with one error that holds `words` and has a line of the file.
  void expectHalt(std::string_view script, std::string_view words);

  /// `color` is "r,g,b".
  void expectColor(int x, int y, std::string_view color);
  /// The pixels from (x, y), in rows parted by spaces: '.' is black, '*' white, and 'r', 'g', 'b' as they
  /// say.
  void expectPixels(int x, int y, std::string_view rows);

  Files files;

private:
  void expectOneDiagnostic(Severity severity, std::string_view words);

  std::optional<PlayedGame> played_;
};

}  // namespace xge::test
