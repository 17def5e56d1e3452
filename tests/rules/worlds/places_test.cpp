// The objects that a map places.

#include "rules/scene.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

class Places : public Scene {
public:
  /// Cells of 20, in which H is the hero and b a bat. No state shows those but through a map.
  ObjectText& level(std::string_view name, std::string_view rows) {
    return map(name, 20).legend(place('H', "hero") + place('b', "bats")).rows(rows);
  }
  ObjectText& hero() { return box("hero", "", "").unshown(); }
  ObjectText& bats() { return group("bats").sprite(rectangle(4, 6)).unshown(); }
};

TEST_F(Places, AreInTheMiddleOfTheCellOrOnItsFloor) {
  map("m", 20).at(100, 50).rows(".H b.").legend(tile('o', "coin") + place('H', "hero", "on='o'") +
                                                place('b', "bats", "align='bottom'"));
  hero();
  bats();
  expect(
      "hero.x == 125; hero.y == 55; bats.1.x == 108; bats.1.y == 84; remaining(coin) == 1; at(120, 50, "
      "coin)");
}

TEST_F(Places, AStateThatShowsTheMapShowsWhatItPlaces) {
  level("m", "Hb");
  hero().velocity(1, 0);
  bats().velocity(0, 1);
  first().key("p", "<push state='paused'/>");
  state("paused").showsState("main");
  after("wait 2", "hero.x == 7; bats.1.y == 9");
  after("tap p; wait 3", "hero.x == 7; bats.1.y == 9");
  expectPixels(6, 5, ".*");
  expectPixels(27, 9, ".*");
}

TEST_F(Places, MembersAreNumberedAfterTheListedRowByRowAndMapByMap) {
  bats().member().at(300, 0);
  hero();
  level("one", "H.b b..");
  level("two", ".b").at(0, 100);
  expect("bats.1.x == 300; bats.2.x == 48; bats.3.x == 8; bats.3.y == 27; bats.4.x == 28; bats.4.y == 107");
}

TEST_F(Places, AMemberIsInPlayOnlyWhileItsMapIs) {
  level("one", "Hbb").onlyWhile("hits == 0");
  level("two", "Hb.").onlyWhile("hits == 1");
  hero();
  bats().velocity(1, 0);
  after("wait 2", "remaining(bats) == 2; not bats.3.alive; bats.1.x == 30; bats.3.x == 28");
  after("set hits 1; wait 3", "remaining(bats) == 1; bats.3.x == 31; bats.1.x == 30");
  after("set hits 0; wait 1", "remaining(bats) == 2; bats.1.x == 31");
}

TEST_F(Places, AnObjectEntersAtItsStartingVelocityAndKeepsItsVariables) {
  level("one", "H..b").onlyWhile("hits == 0");
  level("two", "... ..H").onlyWhile("hits == 1");
  hero().velocity(1, 0).variable("gold", 0);
  bats();
  first().key("f", set("hero.vx", 7) + inc("hero.gold")).key("r", on("reset", "hero"));
  after("tap f", "hero.x == 12");
  after("set hits 1; wait 1", "hero.x == 46; hero.y == 25; hero.vx == 1; hero.gold == 1");
  after("wait 5; tap r", "hero.x == 46; hero.y == 25; hero.gold == 0");
  after("set hits 2; wait 5", "hero.x == 46");
  expectPixels(46, 25, ".");
  after("set hits 0; wait 1", "hero.x == 6; hero.y == 5");
}

TEST_F(Places, EachLevelCanBeAState) {
  level("one", "H.b");
  level("two", "b.H").unshown();
  hero();
  bats();
  first().key("n", "<goto state='second'/>");
  state("second")
      .shows("two")
      .key("r", "<reset/>")
      .key("p", "<push state='menu'/>")
      .key("x", set("hero.x", 70));
  state("menu").key("p", "<pop/>");
  after("tap n", "hero.x == 45; not bats.1.alive; bats.2.alive");
  after("tap x; tap p; tap p", "hero.x == 70");
  after("tap r", "state main; hero.x == 5; bats.1.alive; not bats.2.alive");
}

TEST_F(Places, AnObjectWithAPositionStartsThereUntilItsMapComes) {
  level("m", ".Hb").onlyWhile("hits == 1");
  box("hero", 200, 200);
  bats();
  after("wait 1", "hero.x == 200");
  after("set hits 1; wait 1", "hero.x == 25; hero.y == 5");
}

TEST_F(Places, AnObjectWithAPositionEntersAMapThatIsInPlayFromTheStart) {
  level("m", ".Hb");
  box("hero", 200, 200);
  bats();
  after("wait 1", "hero.x == 25; hero.y == 5");
}

TEST_F(Places, ResettingAMapResetsItsMembersAndSendsObjectsToTheirPlaces) {
  level("one", "Hb");
  level("two", "..b");
  hero().velocity(0, 1).variable("gold", 0);
  bats().variable("age", 0).every(1.0 / 60, inc("self.age"));
  first().key("k", on("die", "bats.1") + inc("hero.gold")).key("r", on("reset", "one"));
  after("wait 3; tap k", "not bats.1.alive; hero.y == 9");
  after("tap r", "bats.1.alive; bats.1.age == 1; bats.2.age == 5; hero.y == 6; hero.gold == 1");
}

TEST_F(Places, ADeadMemberStaysDeadWhenItsMapReturns) {
  level("m", "Hbb").onlyWhile("hits == 0");
  hero();
  bats();
  first().key("k", on("die", "bats.1"));
  after("tap k; set hits 1; wait 1; set hits 0; wait 1", "not bats.1.alive; bats.2.alive");
}

TEST_F(Places, ARuleThatResetsTheMapSendsTheHeroBackAfterTheMove) {
  level("m", "H.b");
  hero().velocity(30, 0).rule("object='bats'", on("reset", "m") + hit);
  bats().collides();
  after("wait 2", "hits == 1; hero.x == 5");
}

TEST_F(Places, SpawningAndKillingPassOverTheMembersOfOtherLevels) {
  level("one", "Hb").onlyWhile("hits == 0");
  level("two", "Hb").onlyWhile("hits == 1");
  hero();
  bats();
  first().key("k", on("die", "bats")).key("s", spawn("bats"));
  after("tap k; set hits 1; wait 1", "remaining(bats) == 1");
  after("tap k", "remaining(bats) == 0");
  after("tap s", "bats.2.alive");
}

}  // namespace
}  // namespace xge::test
