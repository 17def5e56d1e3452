#pragma once

#include <cstdint>
#include <string_view>

#include "support/played_game.hpp"

namespace xge::test::arena {

/// These four are numbered as the game and stagehand.xml number them.
enum class Style : std::uint8_t { levels = 1, missions, brawl, duel, longDuel, training };
enum class Kind : std::uint8_t { ranger = 1, ninja, robot, pilot, slime, wasp, pup, ogre };
enum class Thing : std::uint8_t {
  blaster,
  scattergun,
  launcher,
  lobber,
  swapper,
  morpher,
  medkit,
  boots,
  shield,
  cloak,
  whistle
};
enum class Who : std::uint8_t { one = 1, two, firstEnemy = 11 };

/// A game of Arena, with a stagehand to arrange it. Each of the stagehand's jobs takes a frame.
class Bout : public PlayedGame {
public:
  /// At the menu of the game as it ships.
  explicit Bout(std::uint64_t seed = 0);

  /// Leaves the menu, and plays until the first level has its task.
  void begin(Style style, int players);
  /// Plays until the expression is true, and fails the test if that takes more frames.
  void await(std::string_view expression, int frames);
  /// Writes a variable of a driver's body.
  void setBody(std::string_view driver, std::string_view variable, double value);

  void move(Who who, double x, double y);
  /// Gives a driver a fresh body, with no shield.
  void embody(Who who, Kind kind, double x, double y);
  /// Goes through any shield.
  void hurt(Who who, int blow);
  void knockOut(Who who) { hurt(who, 1000); }
  void knockOutEnemies();
  void transform(Who who);
  /// Brings in the first free enemy, wherever it likes.
  void enlist();
  /// In the cell with this top left corner.
  void lay(Thing thing, double x, double y);
  /// Lays it at the feet of a seat's body, which takes it if it can. The body must not be a flyer.
  void give(Who who, Thing thing);
  /// Takes away all things, and offers no more.
  void clearThings();
  /// Ends the level as won, and plays until the next has its task.
  void passLevel();
  /// Plays until the next maze is furnished and has its task.
  void awaitLevel();

protected:
  Bout(const Game& game, std::uint64_t seed);

private:
  enum class Cue : std::uint8_t { clear = 1, move, embody, lay, hurt, enlist, transform, pass };
  void cue(Cue job, Who who = Who::one, int what = 0, double x = 0, double y = 0);
};

/// Two rangers, who are foes, on the ground floor of a plain hall with nothing lying about. The spots, and so
/// the doors, are all upstairs.
class Yard : public Bout {
public:
  /// The `y` of a body that stands on each floor.
  static constexpr int ground = 438;
  static constexpr int upstairs = 198;
  /// The `x` of a body in the middle of each.
  static constexpr int ladder = 30 * 48 + 6;
  static constexpr int shaft = 36 * 48 + 6;

  /// The first is at an `x` of 300 and the second at 1000.
  explicit Yard(std::uint64_t seed = 0);
};

}  // namespace xge::test::arena
