#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "xge/draw.hpp"
#include "xge/game.hpp"
#include "xge/stepper.hpp"

namespace xge::test {

/// Assets by path.
using Files = std::map<std::string, std::string>;

/// Throws `Error` with the diagnostics if the game does not load.
Game gameFromText(std::string xml, Files files = {});

/// The diagnostics as a terminal shows them.
std::string textOf(const std::vector<Diagnostic>& diagnostics);

/// A world that a test plays a little at a time.
class PlayedGame {
public:
  explicit PlayedGame(Game game, std::uint64_t seed = 0);

  /// Plays `hold`, `release`, `tap`, `wait` and `set` lines of a play script; "; " also ends a line.
  void play(std::string_view script);

  /// Fails the test for each claim that is false. Claims are parted by "; ", and each is `state NAME`,
  /// `A == B`, `A ~ B` (within 1e-9), or an expression that must be true.
  void expect(std::string_view claims) const;

  double value(std::string_view expression) const;
  /// Every object's name in object order, parted by spaces.
  std::string names() const;
  Picture picture() const;

  const Game& game() const { return game_; }
  World& world() { return world_; }
  Stepper& stepper() { return stepper_; }

private:
  void step();
  void expectOne(std::string_view claim) const;

  Game game_;
  World world_;
  Stepper stepper_;
  std::vector<Input> queued_;
};

}  // namespace xge::test
