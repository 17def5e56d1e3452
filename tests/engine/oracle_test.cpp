#include <gtest/gtest.h>

#include "engine/agreement.hpp"
#include "engine/dice.hpp"
#include "engine/random_scene.hpp"
#include "engine/random_yard.hpp"
#include "engine/scene_count.hpp"
#include "support/played_game.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

std::string textOfScene(const SceneKind& kind, std::uint64_t seed) { return randomScene(kind, seed); }
std::string textOfScene(const YardKind& kind, std::uint64_t seed) { return randomYard(kind, seed).xml; }

/// Bodies run, fall and bounce through thinly tiled maps that lie one under another, or overlap a little.
struct StackedMaps {};

std::string textOfScene(const StackedMaps& /*kind*/, std::uint64_t seed) {
  constexpr int cell = 16;
  constexpr int cells = 6;
  Dice dice(seed);
  GameText text;
  for (int index = 0, top = 0; index < 3; ++index) {
    std::string rows;
    for (int place = 1; place <= cells * cells; ++place) {
      rows += dice.oneIn(5) ? '#' : '.';
      if (place % cells == 0) rows += ' ';
    }
    text.map("map" + std::to_string(index), cell).at(0, top).legend(tile('#', "wall")).rows(rows);
    top += cells * cell + dice.among({0, 0, 5, -8});
  }
  for (int index = 0; index < 6; ++index) {
    text.box("body" + std::to_string(index), dice.between(0, 90), dice.between(0, 250), 6, 6)
        .velocity(dice.between(-2, 2), dice.between(-4, 4))
        .acceleration(0, dice.among({0.0, 0.25}))
        .rule("class='wall'", dice.oneIn(2) ? "<stick/>" : "<bounce/>");
  }
  return text.xml();
}

/// Small movers, and two wide ones that a rule changes at each touch. In a pile they all start together.
struct Rain {
  bool isPile = false;
};

std::string textOfScene(const Rain& kind, std::uint64_t seed) {
  Dice dice(seed);
  GameText text;
  text.window(400, 120);
  text.global("log", 0);
  const std::string note = "<inc variable='log'>(log * 31 + other.index + index) % 1000003 - log</inc>";
  for (const int top : {50, 70}) {
    const char* change = dice.among({"<move direction='right'>0.3</move>",
                                     "<move direction='down'>0.05</move>", "<move direction='up'>1</move>",
                                     "<bounce />", "<reverse />", "<inc variable='self.vy'>0.1</inc>"});
    text.box("paddle" + std::to_string(top), 20, top, 360, 6)
        .velocity(0, dice.between(0, 2))
        .rule("object='drops'", note + change);
  }
  ObjectText& drops = text.group("drops");
  drops.sprite(dice.oneIn(2) ? circle(2) : rectangle(3, 3));
  drops.rule("", note + dice.among({"<die />", "<bounce />", "<stick />", "<reset />", ""}));
  const bool areLevel = dice.oneIn(3);
  for (int index = 0; index < 80; ++index) {
    const double x = kind.isPile ? dice.real(100, 104) : dice.real(0, 400);
    ObjectText& drop = drops.member().at(x, areLevel ? 40 : dice.real(kind.isPile ? 42 : 30, 46));
    drop.velocity(dice.real(-2, 2), areLevel ? 20 : dice.between(15, 40));
  }
  return text.xml();
}

template <typename Kind = SceneKind>
void holdToOracle(const Kind& kind, int scenes, int frames) {
  std::uint64_t allTouches = 0;
  const auto enoughTouches = static_cast<std::uint64_t>(frames);
  for (int scene = 1; scene <= scenesToTry(scenes) || (scene <= scenes && allTouches <= enoughTouches);
       ++scene) {
    const auto seed = static_cast<std::uint64_t>(scene);
    const std::string xml = textOfScene(kind, seed);
    ASSERT_TRUE(agreesWithOracle(gameFromText(xml), seed, frames, allTouches)) << "\n" << xml;
  }
  EXPECT_GT(allTouches, enoughTouches) << "the scenes are too empty to show anything";
}

TEST(Oracle, SmallScenes) { holdToOracle({.families = 6, .mostCells = 2, .side = 80}, 400, 40); }

TEST(Oracle, TiesAndFlushContacts) {
  holdToOracle({.families = 6, .mostCells = 2, .side = 60, .onLattice = true}, 400, 40);
}

TEST(Oracle, RoomyScenesOverSeveralForecasts) {
  holdToOracle({.families = 6, .mostCells = 3, .side = 500}, 80, 150);
  holdToOracle({.families = 6, .mostCells = 3, .side = 400, .onLattice = true, .isLive = true}, 80, 150);
  holdToOracle({.families = 5, .mostCells = 2, .side = 300, .isLive = true, .isWorld = true}, 12, 80);
}

TEST(Oracle, Piles) {
  holdToOracle({.families = 4, .mostCells = 3, .side = 16}, 60, 6);
  holdToOracle({.families = 4, .mostCells = 3, .side = 16, .onLattice = true}, 60, 6);
}

TEST(Oracle, CrowdsLargeEnoughForGrids) {
  holdToOracle({.families = 5, .mostCells = 9, .side = 180}, 16, 6);
  holdToOracle({.families = 5, .mostCells = 9, .side = 180, .onLattice = true}, 16, 6);
}

TEST(Oracle, PaddlesThatEveryDropChanges) { holdToOracle(Rain{}, 16, 4); }

TEST(Oracle, PilesTooDeepToQueue) { holdToOracle(Rain{.isPile = true}, 5, 1); }

TEST(Oracle, ManyFamilies) { holdToOracle({.families = 50, .mostCells = 1, .side = 200}, 30, 12); }

TEST(Oracle, LiveRules) {
  holdToOracle({.families = 6, .mostCells = 2, .side = 80, .isLive = true}, 200, 40);
  holdToOracle({.families = 6, .mostCells = 2, .side = 60, .onLattice = true, .isLive = true}, 200, 40);
}

TEST(Oracle, LiveRulesInPilesAndCrowds) {
  holdToOracle({.families = 4, .mostCells = 3, .side = 16, .isLive = true}, 20, 6);
  holdToOracle({.families = 5, .mostCells = 9, .side = 180, .onLattice = true, .isLive = true}, 4, 4);
}

TEST(Oracle, Worlds) { holdToOracle({.families = 4, .mostCells = 2, .side = 80, .isWorld = true}, 60, 30); }

TEST(Oracle, WorldsWithTies) {
  holdToOracle({.families = 4, .mostCells = 2, .side = 60, .onLattice = true, .isWorld = true}, 60, 30);
}

TEST(Oracle, WorldsWithLiveRules) {
  holdToOracle(
      {.families = 4, .mostCells = 2, .side = 80, .onLattice = true, .isLive = true, .isWorld = true}, 60,
      30);
}

TEST(Oracle, WorldsThatAreAllOnePile) {
  holdToOracle({.families = 3, .mostCells = 2, .side = 20, .isWorld = true}, 10, 8);
  holdToOracle({.families = 3, .mostCells = 2, .side = 20, .onLattice = true, .isWorld = true}, 10, 8);
}

TEST(Oracle, WorldsWithCrowds) {
  holdToOracle({.families = 4, .mostCells = 8, .side = 200, .onLattice = true, .isWorld = true}, 6, 5);
}

TEST(Oracle, MapsOneUnderAnother) { holdToOracle(StackedMaps{}, 120, 60); }

TEST(Oracle, StacksLiftsAndDoors) {
  holdToOracle(YardKind{.onLattice = true, .hasLifts = true, .isCrowded = true}, 40, 60);
}

TEST(Oracle, StacksLiftsAndDoorsOnSlopes) {
  holdToOracle(YardKind{.isRounded = true, .hasLifts = true, .isCrowded = true}, 20, 60);
  holdToOracle(YardKind{.onLattice = true, .isRounded = true, .hasLifts = true, .isCrowded = true}, 20, 60);
}

}  // namespace
}  // namespace xge::test
