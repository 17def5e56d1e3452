// Maps, and what objects can do with their tiles.

#include "rules/scene.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

class Tiles : public Scene {
public:
  /// Cells of 10, with unseen walls and coins.
  ObjectText& level(std::string_view rows, std::string_view name = "level") {
    return map(name, 10).legend(tile('#', "wall") + tile('o', "coin")).rows(rows);
  }
};

TEST_F(Tiles, AMapHasAPlaceAndASize) {
  level("#.o ###").at(30, 40);
  expect("level.x == 30; level.y == 40; level.width == 30; level.height == 20");
  expect("remaining(wall) == 4; remaining(coin) == 1; remaining(level.coin) == 1");
  expect(
      "at(30, 40, wall); not at(40, 40, wall); at(59.9, 49.9, coin); not at(60, 45, coin); not at(55, 50, "
      "coin)");
}

TEST_F(Tiles, ASpaceIsEmptyAndSoIsADotUnlessTheLegendHasIt) {
  map("a", 10).legend(tile('#', "wall")).rows("#&#32;.#");
  map("b", 10).legend(tile('.', "dot")).rows("&#32;.&#32;.&#32;");
  expect("remaining(wall) == 2; a.width == 40; remaining(dot) == 2; b.width == 30");
}

TEST_F(Tiles, AMapIsDrawnInItsTurn) {
  object("under", rectangle(3, 1, "color.green"));
  map("m", 1).legend(tile('r', "", rectangle(1, 1, "color.red")) + tile('u', "unseen")).rows("urr");
  object("over", rectangle(1, 1, "color.blue"), 2, 0);
  expectPixels(0, 0, "grb.");
}

TEST_F(Tiles, PolygonsStartAtTheCornerAndTheRestAreCentred) {
  map("m", 4).rows("abc").legend(tile('a', "", rectangle(2, 2)) +
                                 tile('b', "", polygon({{0, 0}, {2, 0}, {2, 1}, {0, 1}})) +
                                 tile('c', "", rectangle(1, 1), point("position", 3, 2)));
  expectPixels(0, 0, "....**...... .**......... .**........* ............");
}

TEST_F(Tiles, OneWithNoClassIsOnlyDrawnAndMayReachOut) {
  map("m", 2).at(20, 0).legend(tile('t', "", rectangle(6, 2))).rows("t");
  box("a", 0, 0).velocity(30, 0).rule("", hit);
  after("wait 1", "hits == 0");
  expectPixels(17, 0, ".******.");
}

TEST_F(Tiles, AnimatedOnesGoRoundByTheCountOfFrames) {
  const std::string frames =
      element("sprite", "name='a'", bitmap("*.")) + element("sprite", "name='b'", bitmap(".*")) +
      "<animation><interval>0.05</interval><frame sprite='a'/><frame sprite='b'/></animation>";
  map("m", 2).legend(tile('w', "", "", frames + point("position", 0, 0))).rows("ww");
  now().play("wait 2");
  expectPixels(0, 0, "*.*.");
  now().play("wait 1");
  expectPixels(0, 0, ".*.*");
  now().play("wait 3");
  expectPixels(0, 0, "*.*.");
}

TEST_F(Tiles, EachCollidesAsItsSprite) {
  map("m", 20).at(0, 100).rows("b.c.p.s").legend(
      tile('b', "solid", rectangle(20, 10)) + tile('c', "solid", circle(4)) +
      tile('p', "solid", polygon({{0, 20}, {10, 7}, {20, 20}})) +
      tile('s', "solid", rectangle(20, 20) + shape(area(0, 18, 20, 2))));
  boxes("drop", 4, "40 * index - 35", 0).velocity(0, 200).sticksTo("solid");
  after("wait 1", "drop.1.y ~ 95; drop.2.y ~ 96; drop.3.y ~ 97; drop.4.y ~ 108");
}

TEST_F(Tiles, ABodyFallsOnceTheOneThatItStoodOnIsGone) {
  level("... ... ##o");
  box("hero", 1, 12, 8, 8).acceleration(0, 1).sticksTo("wall");
  first()
      .key("c", with("class='coin'", on("die", "it")))
      .key("w", with("class='wall' pick='first'", on("die", "it")));
  after("wait 3; tap c; wait 3", "hero.y == 12; hero.grounded");
  after("tap w; wait 1", "hero.y == 15; not hero.grounded");
}

TEST_F(Tiles, FiltersMatchThemByClassMapOrBoth) {
  level("..#.o");
  level("......#.o", "annex");
  for (const char* name : {"any", "coins", "ours", "ourCoins"}) global(name, 0);
  box("a", 0, 0)
      .velocity(100, 0)
      .rule("", inc("any"))
      .rule("class='coin'", inc("coins"))
      .rule("object='level'", inc("ours"))
      .rule("object='level.coin'", inc("ourCoins"));
  after("wait 1", "any == 4; coins == 2; ours == 2; ourCoins == 1");
}

TEST_F(Tiles, AtEqualTimesObjectsComeFirstAndThenTilesRowByRow) {
  level("oo oo");
  box("a", 5, 5)
      .velocity(0.1, 0)
      .rule("class='coin'", set("trail", "trail * 10 + other.row * 2 + other.column - 2"))
      .rule("object='b'", mark(9));
  box("b", 5, 5).collides();
  after("wait 1", "trail == 91234");
}

TEST_F(Tiles, OtherGivesATilesPlaceAndSize) {
  for (const char* name : {"x", "y", "w", "h", "column", "row", "before", "later"}) global(name, -1);
  map("m", 20).at(100, 40).legend(tile('o', "coin", rectangle(4, 6))).rows("... ..o");
  box("a", 0, 65)
      .velocity(200, 0)
      .rule("class='coin'", set("x", "other.x") + set("y", "other.y") + set("w", "other.width") +
                                set("h", "other.height") + set("column", "other.column") +
                                set("row", "other.row") + set("before", "other.alive") + on("die", "other") +
                                set("later", "other.alive"));
  after("wait 1", "x == 148; y == 67; w == 4; h == 6; column == 3; row == 2; before == 1; later == 0");
}

TEST_F(Tiles, ALinkCannotHoldOneAndOtherCommandsDoNothing) {
  level("..o");
  link("kept", "a");
  box("a", 0, 0).velocity(15, 0).rule(
      "", set("kept", "other") + set("other.x", 99) + on("stop", "other") + on("reset", "other") + hit);
  after("wait 1", "hits == 1; not kept; at(25, 5, coin); remaining(coin) == 1");
}

TEST_F(Tiles, DyingEmptiesTheCellForEveryoneAtOnce) {
  map("m", 10).legend(tile('o', "coin", rectangle(10, 10))).rows("...oo");
  box("a", 0, 0).velocity(25, 0).rule("object='m'", mark(1) + on("die", "other"));
  box("b", 0, 0).velocity(24, 0).rule("class='coin'", mark(2) + on("die", "other"));
  after("wait 1", "trail == 1; remaining(coin) == 1; not at(35, 5, coin); at(45, 5, coin)");
  expectPixels(38, 0, "..**");
}

TEST_F(Tiles, ABallBouncesOffABrickThatItEmpties) {
  level("ooo");
  ball("a", 10, 20).velocity(0, -20).rule("class='coin'", on("die", "other") + "<bounce/>");
  after("wait 1", "a.y == 20; a.vy == 20; remaining(coin) == 2; not at(15, 5, coin)");
}

TEST_F(Tiles, ABodyFallsWhenItsFloorIsEmptied) {
  level(". #");
  box("a", 0, 0).acceleration(0, 1).sticksTo("wall");
  first().key("d", with("class='wall'", on("die", "it")));
  after("wait 5", "a.y == 0; a.grounded");
  after("tap d", "a.y == 1; not a.grounded");
}

TEST_F(Tiles, WithAndRemainingTakeThoseOnMapsInPlay) {
  level("o.o .o.");
  level("oo", "shut").onlyWhile("hits over 0");
  level("oooo", "unseen").unshown();
  first().key("w", with("class='coin'", set("trail", "trail * 10 + it.column")));
  first().key("d", with("object='level.coin'", when("it.row == 1") + on("die", "it")));
  after("tap w", "remaining(coin) == 3; trail == 132; remaining(coin, it.column over 1) == 2");
  after("tap d", "remaining(coin) == 1");
  after("set hits 1; wait 1", "remaining(coin) == 3");
}

TEST_F(Tiles, WithPicksTheFirstOrTheNearest) {
  level("o...o...o");
  box("a", 55, 0)
      .onKey("n", with("class='coin' pick='nearest'", on("die", "it")))
      .onKey("f", with("object='level' pick='first'", on("die", "it")));
  after("tap n", "not at(45, 5, coin); remaining(coin) == 2");
  after("tap f", "at(85, 5, coin); remaining(coin) == 1");
}

TEST_F(Tiles, AConditionCountsThem) {
  level("..oo#");
  box("a", 0, 0).velocity(11, 0).rule("class='coin'", on("die", "other"));
  first().condition("class='coin'", std::string("<remaining>0</remaining>") + hit);
  after("wait 1", "hits == 0");
  after("wait 1", "hits == 1");
}

TEST_F(Tiles, QuestionsFindThoseOnActiveMaps) {
  level("o.#.. ..... ....o").onlyWhile("hits == 0");
  box("a", 10, 0).sticksTo("wall");
  box("b", 40, 0);
  expect("touching(a, wall); touching(a, coin); not touching(b, wall); not sees(a, b)");
  expect("distance(b, coin) == 20; bearing(b, coin) == 180; bearing(a, coin) == 270; sees(b, coin)");
  after("set hits 1; wait 1",
        "not touching(a, wall); sees(a, b); distance(b, coin) == 1e9; not at(5, 5, coin)");
}

TEST_F(Tiles, UnlessFindsThem) {
  level("oo...");
  box("river", 0, 0, 100, 10).collides();
  box("a", 0, 0).velocity(10, 0).rule("object='river' unless='coin'", hit);
  after("wait 2", "hits == 0");
  after("wait 1", "hits == 1");
}

TEST_F(Tiles, OnceCountsAClassOnAMapAsOneThing) {
  level("..oooo...oo");
  box("a", 0, 0).velocity(5, 0).rule("class='coin' once='true'", hit);
  after("wait 14", "hits == 1");
  after("wait 10", "hits == 2");
}

TEST_F(Tiles, AMapIsInPlayWhileAStateOnTheStackShowsIt) {
  level("oo");
  first().key("p", "<push state='paused'/>").key("g", "<goto state='paused'/>");
  state("paused").key("b", "<pop/>").key("s", "<push state='still'/>");
  state("still").showsState("main");
  after("tap p", "remaining(coin) == 2; not at(5, 5, coin)");
  after("tap b", "at(5, 5, coin)");
  after("tap g", "remaining(coin) == 0");
  after("tap s", "remaining(coin) == 2; not at(5, 5, coin)");
}

TEST_F(Tiles, AMapThatLeavesAndReturnsIsNotReset) {
  level("oo").onlyWhile("hits == 0");
  first()
      .key("d", with("class='coin' pick='first'", on("die", "it")))
      .key("m", on("reset", "level"))
      .key("r", "<reset/>");
  after("tap d; set hits 1; wait 1", "remaining(coin) == 0");
  after("set hits 0; wait 1", "remaining(coin) == 1");
  after("tap m", "remaining(coin) == 2; at(5, 5, coin)");
  after("tap d; tap d; tap r", "remaining(coin) == 2");
}

TEST_F(Tiles, FromARuleAResetWaitsForTheEndOfTheMove) {
  level("..o.#.o");
  box("a", 0, 0)
      .velocity(100, 0)
      .rule("class='coin'", on("die", "other") + hit)
      .rule("class='wall'", on("reset", "level") + set("trail", "remaining(coin)"));
  after("wait 1", "trail == 1; hits == 2; remaining(coin) == 2");
}

TEST_F(Tiles, AnHeirMergesLegendsAndHasItsOwnRowsIfAny) {
  level("#o").unshown();
  map("same", "").like("level").at(0, 20);
  map("changed", "").like("level").legend(tile('o', "gem") + tile('x', "spike")).rows("#oox");
  expect("remaining(same.coin) == 1; remaining(coin) == 1; remaining(gem) == 2; remaining(spike) == 1");
  expect("remaining(wall) == 2; changed.width == 40; at(15, 25, coin)");
}

TEST_F(Tiles, AreNotObjects) {
  level("#o#");
  box("a", 0, 20);
  first().condition("", std::string("<remaining>0</remaining>") + hit);
  const std::size_t bytes = now().world().sizeInBytes();
  clear();
  std::string rows;
  for (int row = 0; row < 300; ++row) rows += std::string(299, '#') + "o ";
  level(rows);
  box("a", 0, 20);
  expect("remaining(wall) == 89700");
  EXPECT_LE(now().world().sizeInBytes(), bytes);
}

TEST_F(Tiles, AMapCanBeCentredByItsOwnSize) {
  level("#### ####").at("(window.width - self.width) / 2", "window.bottom - self.height");
  expect("level.x == 180; level.y == 280; at(180, 280, wall); not at(179, 280, wall)");
}

TEST_F(Tiles, AnHeirsRowsOrMazeReplaceBoth) {
  level("#o").unshown();
  map("dug", "").like("level").maze("wall='#'", 3, 3);
  map("written", "").like("dug").rows("ooo");
  expect(
      "remaining(dug.wall) == 8; remaining(written.wall) == 0; remaining(coin) == 3; written.height == 10");
}

TEST_F(Tiles, QuestionsGoFromTileToTile) {
  level("o..o#");
  first().key("a", with("class='coin'",
                        when("it.index == 4") + set("hits", "distance(coin, it) + distance(it, coin)")));
  after("tap a", "hits == 60");
  expect("touching(coin, wall); not touching(coin, coin); remaining(coin, touching(it, wall)) == 1");
}

TEST_F(Tiles, TheNearestIsFoundAmongFewAndAmongMany) {
  level(std::string(70, 'o') + "...#");
  box("hero", 710, 0);
  expect("distance(hero, coin) == 20; distance(hero, wall) == 20; bearing(hero, coin) == 270");
}

TEST_F(Tiles, AClassHasNoPlaceToRead) {
  level("o");
  first().key("a", set("hits", "level.coin.x"));
  expectRefused("is a class of tile");
}

TEST_F(Tiles, ABodyBuriedInManyIsCrushedWithinTheLimits) {
  std::string rows;
  for (int row = 0; row < 140; ++row) rows += std::string(140, '#') + ' ';
  map("dirt", 1).legend(tile('#', "wall")).rows(rows);
  box("hero", 10, 10, 120, 120).sticksTo("wall");
  after("wait 2", "hero.crushed; hero.x == 10; hero.y == 10");
}

}  // namespace
}  // namespace xge::test
