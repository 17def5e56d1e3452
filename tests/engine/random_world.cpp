#include "engine/random_world.hpp"

#include <fmt/format.h>

#include "engine/plain_geometry.hpp"
#include "support/world_text.hpp"

// Compilers work out the operands of a call or a sum in different orders, so none here rolls the dice twice.
namespace xge::test {
namespace {

std::string anyClass(Dice& dice) { return fmt::format("c{}", dice.between(0, 3)); }

std::string anyTarget(const SceneKind& kind, Dice& dice) {
  return dice.oneIn(2) ? attribute("class", anyClass(dice))
                       : fmt::format("object='f{}'", dice.between(0, kind.families - 1));
}

std::string anySteering(const SceneKind& kind, Dice& dice, bool isOnCells) {
  const std::string target = anyTarget(kind, dice);
  const double speed = kind.amount(dice, 1, 7);
  const auto anywhere = [&] {
    return Vec2{kind.amount(dice, 0, kind.side), kind.amount(dice, 0, kind.side)};
  };
  switch (dice.between(0, isOnCells ? 4 : 5)) {
    case 0: return chase(target, speed);
    case 1: return chase(target, dice.oneIn(2) ? speed : -speed, turn(40), "log % 5 != 0") + wander(2);
    case 2: return chase("", speed, xy(kind.side / 2, kind.side / 2));
    case 3: return wander(speed, dice.among({"", "180"}));
    case 4: {
      const std::vector<Vec2> points{anywhere(), anywhere(), anywhere()};
      return follow(attribute("end", dice.among({"loop", "back", "stop"})), speed, points);
    }
    default: return attract(target, kind.amount(dice, -100, 400));
  }
}

std::string anyLegend(Dice& dice, double cell) {
  std::string legend = tile('#', anyClass(dice));
  legend += tile('/', anyClass(dice), polygon({{0, cell}, {cell, cell}, {cell, 0}}));
  legend +=
      tile('v', anyClass(dice), polygon({{0, 0}, {cell / 2, cell / 2}, {cell, 0}, {cell, cell}, {0, cell}}));
  legend += tile('o', anyClass(dice), circle(cell / 4));
  legend += tile('-', anyClass(dice), rectangle(cell, 2), point("position", 0, 0));
  return legend + tile('~', "", rectangle(cell * 2, cell * 2));
}

void addMap(GameText& game, const SceneKind& kind, Dice& dice, const char* name) {
  const int cell = kind.side / dice.among({5, 10});
  const bool fillsWorld = dice.oneIn(2);
  const int cells = fillsWorld ? kind.side / cell : dice.between(2, 5);
  ObjectText& map = game.map(name, cell).legend(anyLegend(dice, cell));
  if (!fillsWorld) map.at(kind.amount(dice, -10, kind.side * 0.8), kind.side / 2);
  if (dice.oneIn(3)) map.onlyWhile("log % 4 != 1");
  if (dice.oneIn(4)) {
    map.maze(dice.among({"wall='#'", "wall='#' floor='o'"}), 5, 5, dice.among({"", "0.5"}));
    return;
  }
  std::string rows;
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column) {
      rows += dice.oneIn(4) ? dice.among({'#', '#', '#', '/', 'v', 'o', '-', '~'}) : '.';
    }
    rows += ' ';
  }
  if (cells > 3 && dice.oneIn(3)) {
    for (std::size_t row = 1; row < 4; ++row) rows.replace(row * (cells + 1) + 1, 2, "??");
    map.maze("wall='#' char='?'", "", "");
  }
  rows.front() = 'H';
  rows[rows.size() - 2] = 'g';
  map.legend(place('H', "hero") + place('g', "guests", "on='o' align='bottom'")).rows(rows);
}

}  // namespace

std::string randomHull(const SceneKind& kind, Dice& dice) {
  const double side = kind.amount(dice, 6, 20);
  switch (dice.between(0, 3)) {
    case 0: return polygon({{0, side}, {side, side}, {side, 0}});
    case 1: return polygon({{0, 0}, {2, 0}, {2, side - 2}, {side, side - 2}, {side, side}, {0, side}});
    case 2: return rectangle(side, side) + shape(area(0, 0, side, 2) + line(side / 2, 0, side / 2, side, 2));
    default: return polygon(anyOutline(dice, side));
  }
}

void addRandomWays(ObjectText& family, const SceneKind& kind, Dice& dice) {
  if (dice.oneIn(2)) family.mass(dice.between(0, 3));
  if (dice.oneIn(4)) family.grip(dice.among({"true", "false"}));
  if (dice.oneIn(3)) family.acceleration(0, 1);
  for (int count = dice.between(0, 2); count > 0; --count) {
    const std::string filter = attribute("class", anyClass(dice));
    family.rule(filter + dice.among({"", "", "", "side='bottom'", "side='horizontal'"}), "<stick/>");
  }
  if (dice.oneIn(4)) {
    const std::string filter =
        dice.oneIn(3) ? attribute("object", "one") : attribute("class", anyClass(dice));
    family.rule(filter + dice.among({"", "once='true'"}),
                set("log", "(log * 41 + other.column * 11 + other.row) % 1000003") +
                    dice.among({"<die object='other'/>", "<die object='other'/>", "<reset object='one'/>"}));
  }
  const bool isOnCells = dice.oneIn(5);
  if (isOnCells) family.cell(kind.side / 10, dice.among({"", "", "step='true'"}));
  if (dice.oneIn(3)) family.steering(anySteering(kind, dice, isOnCells));
}

void addRandomTerrain(GameText& game, const SceneKind& kind, Dice& dice) {
  game.world(kind.side, kind.side, dice.among({"", "", "", "horizontal", "vertical", "all"}));
  ObjectText& hero = game.box("hero", 0, 0, 4, 4).ofClass("c1").sticksTo("c2").variable("n", 0).link("owner");
  hero.onKey("left", move("left", 3)).onKey("right", move("right", 3)).onKey("up", "<jump>5</jump>");
  addRandomWays(hero, kind, dice);
  ObjectText& guests = game.group("guests").sprite(circle(2)).ofClass("c3").sticksTo("c0").velocity(-2, 0);
  guests.member().at(kind.side / 2, 0);
  addRandomWays(guests, kind, dice);
  addMap(game, kind, dice, "one");
  addMap(game, kind, dice, "two");
  game.first().key("t", on("reset", "two")).key("u", with("class='c1' pick='random'", on("die", "it")));
  game.first().camera("hero");
}

}  // namespace xge::test
