// Emptied tiles and moves on a grid, held to plain models of them.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "engine/dice.hpp"
#include "engine/scene_count.hpp"
#include "support/played_game.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

TEST(EmptiedTiles, AreKeptWhetherFewOrManyAndByCopies) {
  constexpr int side = 60;
  GameText text;
  for (const char* name : {"step", "px", "py"}) text.global(name, 0);
  std::string rows;
  for (int row = 0; row < side; ++row) rows += std::string(side, 'o') + " ";
  const std::array<std::string, 2> maps{"a", "b"};
  for (const std::string& name : maps) {
    text.map(name, 1).legend(tile('o', "coin")).rows(rows);
    const std::string guard = when(fmt::format("(it.y * {} + it.x) % step == 0", side));
    text.first().key(name, with(attribute("object", name), guard + on("die", "it")));
    text.first().key(name == "a" ? "c" : "d", on("reset", name));
  }
  PlayedGame game(gameFromText(text.xml()));
  const std::array<Query, 2> covers{game.world().compile("at(px, py, a.coin)"),
                                    game.world().compile("at(px, py, b.coin)")};
  World copy = game.world();
  std::array<std::set<int>, 2> gone;
  std::map<std::uint64_t, std::array<std::set<int>, 2>> byHash;
  Dice dice(1);
  for (int round = 0; round < scenesToTry(120); ++round) {
    const int map = dice.between(0, 1);
    if (dice.oneIn(3)) {
      game.play(map == 0 ? "tap c" : "tap d");
      gone[map].clear();
    } else {
      const int step = dice.among({3, 50, 170, 400, 999, 1700});
      game.play(fmt::format("set step {}; tap {}", step, maps[map]));
      for (int cell = 0; cell < side * side; cell += step) gone[map].insert(cell);
    }
    game.play("set step 0; wait 1");
    copy = game.world();
    ASSERT_EQ(copy.hash(), game.world().hash());
    for (const auto& [hash, earlier] : byHash) ASSERT_EQ(hash == copy.hash(), earlier == gone) << round;
    byHash.emplace(copy.hash(), gone);
    game.expect(fmt::format("remaining(coin) == {}", 2 * side * side - gone[0].size() - gone[1].size()));
    for (int cell = 0; cell < side * side; ++cell) {
      const int row = cell / side;
      copy.set("px", cell % side);
      copy.set("py", row);
      for (const int each : {0, 1}) {
        ASSERT_EQ(copy.evaluate(covers[each]) == 0, gone[each].contains(cell)) << round;
      }
    }
  }
}

constexpr int cell = 12;
constexpr int side = 8;
constexpr std::array ways{"left", "right", "up", "down"};
constexpr std::array steps{-1, 1, -side, side};

/// A walled room, row by row: # is a wall, c a crate and H the hero.
std::string anyRoom(Dice& dice, bool hasCrates) {
  std::string room;
  for (int place = 0; place < side * side; ++place) {
    const bool isBorder = place / side % (side - 1) == 0 || place % side % (side - 1) == 0;
    room += isBorder || dice.oneIn(7) ? '#' : hasCrates && dice.oneIn(4) ? 'c' : '.';
  }
  room[3 * side + 3] = 'H';
  room[5 * side + 5] = 'c';
  return room;
}

GameText gameOf(const std::string& room, double speed, std::string_view cellAttributes, double size) {
  std::string rows;
  for (std::size_t start = 0; start < room.size(); start += side) rows += room.substr(start, side) + " ";
  GameText game;
  game.map("room", cell).legend(tile('#', "solid") + place('H', "hero") + place('c', "crates")).rows(rows);
  ObjectText& hero =
      game.box("hero", "", "", size, size).cell(cell, cellAttributes).sticksTo("solid").mass(2);
  for (const char* way : ways) hero.onKey(way, move(way, speed));
  ObjectText& crates = game.group("crates").sprite(rectangle(cell, cell)).ofClass("solid").sticksTo("solid");
  if (!cellAttributes.empty()) crates.mass(1);
  return game;
}

TEST(Grids, StepsAndMassesPlayAsSokobanDoes) {
  Dice dice(2);
  for (int trial = 0; trial < scenesToTry(40); ++trial) {
    std::string room = anyRoom(dice, true);
    const GameText text = gameOf(room, dice.among({2.0, 3.3, 4.0, 5.0, 11.0}), "step='true'", cell);
    PlayedGame game(gameFromText(text.xml()));
    std::string played;
    for (int turn = 0; turn < 30; ++turn) {
      const int way = dice.between(0, 3);
      const std::size_t from = room.find('H');
      const std::size_t to = from + steps[way];
      if (room[to] == 'c' && room[to + steps[way]] == '.') std::swap(room[to], room[to + steps[way]]);
      if (room[to] == '.') std::swap(room[from], room[to]);
      game.play(fmt::format("tap {}; wait 7", ways[way]));
      played += fmt::format("{} ", ways[way]);
      std::string found = room;
      std::ranges::replace_if(
          found, [](char each) { return each != '#'; }, '.');
      for (std::size_t index = 0; index < game.world().objectCount(); ++index) {
        const ObjectInfo object = game.world().object(index);
        if (object.name == "room") continue;
        const double off =
            std::abs(std::remainder(object.x, cell)) + std::abs(std::remainder(object.y, cell));
        found.at(std::lround(object.y / cell) * side + std::lround(object.x / cell)) = off > 1e-6 ? '?'
                                                                                       : object.name == "hero"
                                                                                           ? 'H'
                                                                                           : 'c';
      }
      ASSERT_EQ(found, room) << played << "\n" << text.xml();
    }
  }
}

TEST(Grids, AnObjectKeepsToItsLinesAndOutOfWalls) {
  Dice dice(3);
  for (int trial = 0; trial < scenesToTry(40); ++trial) {
    const std::string room = anyRoom(dice, false);
    const double size = dice.among({12, 12, 8});
    const GameText text = gameOf(room, dice.real(0.5, 30), "", size);
    PlayedGame game(gameFromText(text.xml()));
    KeyMasher keys(game.game(), trial);
    for (int frame = 1; frame <= 300; ++frame) {
      game.stepper().step(game.world(), keys.next(game.world()));
      const ObjectInfo hero = game.world().object(1);
      const Vec2 middle = Vec2{hero.x + size / 2, hero.y + size / 2} * (1.0 / cell);
      const double off =
          std::min(std::abs(std::remainder(middle.x - 0.5, 1)), std::abs(std::remainder(middle.y - 0.5, 1)));
      const char under =
          room.at(static_cast<std::size_t>(std::floor(middle.y) * side + std::floor(middle.x)));
      ASSERT_TRUE(off < 1e-7 && (under == '.' || under == 'H'))
          << "frame " << frame << ": " << hero.x << ", " << hero.y << "\n"
          << text.xml();
    }
  }
}

}  // namespace
}  // namespace xge::test
