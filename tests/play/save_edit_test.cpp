#include "play/saved_games.hpp"
#include "play/small_games.hpp"
#include "support/game_text.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Restored moved(const World& world, const Game& into) { return parseSave(into, saveText(world), "s.json"); }

TEST(SaveAfterEdit, WhatPlayHasChangedStaysAndTheRestFollowsTheEdit) {
  const World before = after(fair(), "hold a\ntap space\nwait 69");
  const World world = moved(before, fair({{"name=\"pace\">2", "name=\"pace\">5"},
                                          {"name=\"score\">0", "name=\"score\">50"},
                                          {"<x>0</x><y>190</y>", "<x>0</x><y>195</y>"},
                                          {"<x>100</x><y>150</y>", "<x>0</x><y>140</y>"},
                                          {"<y>0.05</y>", "<y>0.5</y>"},
                                          {"<size>14</size>", "<size>20</size>"}}))
                          .world;
  EXPECT_EQ(valueIn(world, "pace"), 5);
  EXPECT_EQ(valueIn(world, "floor.y"), 195);
  EXPECT_EQ(valueIn(world, "raft.y"), 140);
  EXPECT_EQ(valueIn(world, "bug.ay"), 0.5);
  EXPECT_GT(valueIn(world, "tally.width"), valueIn(before, "tally.width"));
  EXPECT_EQ(valueIn(world, "tally.x + tally.width / 2"), 160);
  for (const char* same :
       {"score", "raft.x", "hero.x", "sparks.1.y", "quarry == sparks.1", "is(bug, angry)"}) {
    EXPECT_EQ(valueIn(world, same), valueIn(before, same)) << same;
  }
}

TEST(SaveAfterEdit, NewThingsInFrontOfTheOldChangeNothing) {
  const Game game =
      fair({{"<objects>", "<objects>" + box("new", "<velocity><x>1</x><y>0</y></velocity>")},
            {"<variable name=\"score\">", "<variable name='new'>1</variable><variable name=\"score\">"},
            {"<variable name=\"rides\">", "<variable name='new'>1</variable><variable name=\"rides\">"},
            {"<link name=", "<link  name="},
            {"<modes>", "<modes><mode name='new'><acceleration><x>9</x><y>9</y></acceleration></mode>"},
            {"<states>",
             "<states><state name='new'><shows /><inputs><input button='z'><pop /></input></inputs></state>"},
            {"<timers>", "<timers><timer><every>7</every><inc variable='new' /></timer>"},
            {"<actions>", "<actions><action name='new'><move direction='up'>1</move></action>"}});
  for (const std::string start : {"hold a\nhold w\nwait 20\n", "hold d\nhold e\ntap g\nwait 80\n"}) {
    const World world = after(game, "wait 45", moved(after(fair(), start), game));
    const World wanted = after(fair(), start + "wait 45");
    for (const char* same :
         {"hero.x", "hero.rides", "ship.y", "ship.fuel", "sword.x", "bug.x", "bug.naps", "ticks", "luck"}) {
      EXPECT_EQ(valueIn(world, same), valueIn(wanted, same)) << same;
    }
  }
}

std::string timer(const std::string& seconds, const std::string& amount) {
  return "<timer><after>" + seconds + "</after><inc variable='speed'>" + amount + "</inc></timer>";
}

/// What the new timers have added, 31 frames after a save that was made half a second into the old ones.
double addedBy(const std::string& old, const std::string& edit) {
  const auto gameWith = [](const std::string& timers) {
    return gameOf(box("clock", "<timers>" + timers + "</timers>"),
                  "<state name='main'><shows><show object='clock' /></shows></state>");
  };
  const Restored restored = moved(after(gameWith(old), "wait 30"), gameWith(edit));
  return valueIn(after(gameWith(edit), "wait 31", restored), "speed") - valueIn(restored.world, "speed");
}

TEST(SaveAfterEdit, ACountGoesToItsOwnTimerOrToNone) {
  const std::string soon = timer("1", "1");
  const std::string late = timer("9", "10");
  EXPECT_EQ(addedBy(soon + late, late + soon), 1);
  EXPECT_EQ(addedBy(soon + late, late), 0);
  EXPECT_EQ(addedBy(soon, timer("1", "100") + soon), 1);
  EXPECT_EQ(addedBy(soon + late, late + timer("1", "100")), 100);
  EXPECT_EQ(addedBy(soon + late, late + timer("5", "1")), 1);
  EXPECT_EQ(addedBy(soon, timer("5", "100")), 0);
  EXPECT_EQ(addedBy(soon, timer("1", "100") + timer("1", "1000")), 0);
  EXPECT_EQ(addedBy(soon + soon, soon + soon), 2);
}

TEST(SaveAfterEdit, ARefusalListsAllThatIsMissingWithTheNearestNames) {
  const Game game = fair({{"raft", "rafts"},
                          {"ticks", "tick"},
                          {"fuel", "fuels"},
                          {"angry", "angrier"},
                          {"\"playing\"", "\"playin\""},
                          {"quarry", "quary"}});
  const std::string lacking = ", which the game does not have; did you mean ";
  EXPECT_THAT(refusalOf(game, saveText(after(fair(), "hold w\ntap space\nwait 69"))),
              AllOf(HasSubstr("s.json: error: this save needs the object 'raft'" + lacking + "'rafts'?"),
                    HasSubstr("variable 'ticks'" + lacking + "'tick'?"),
                    HasSubstr("variable 'fuel' of 'ship'" + lacking + "'fuels'?"),
                    HasSubstr("mode 'angry' of 'bug'"), HasSubstr("state 'playing'" + lacking + "'playin'?"),
                    HasSubstr("link 'quarry'" + lacking + "'quary'?")));
}

TEST(SaveAfterEdit, WhatTheSaveDoesNotNeedMayGo) {
  const World world =
      after(fair(), "tap space\nwait 1\ntap space\nwait 1\ntap h\nwait 1\ntap h\nwait 1\ntap space");
  ASSERT_THAT(saveText(world), HasSubstr("\"sparks.2\""));
  const Game game = fair({{"\"floor\"", "\"ground\""},
                          {"\"pace", "\"gait"},
                          {">pace", ">gait"},
                          {"\"paused\"", "\"still\""},
                          {"<count>6", "<count>1"}});
  EXPECT_EQ(valueIn(moved(world, game).world, "remaining(sparks)"), 1);
}

TEST(SaveAfterEdit, AnObjectThatCanNoLongerMoveIsWhereTheFileSays) {
  const Game game =
      gameOf(box("walker"), "<state name='walking'><shows><show object='walker' /></shows></state>");
  const Restored restored = moved(played("hold d\nwait 5").world(), game);
  EXPECT_EQ(after(game, "wait 5", restored).hash(), game.start(0).hash());
  EXPECT_THAT(Error(restored.warnings).what(), HasSubstr("warning: the saved 'x' of 'walker' is not used"));
}

TEST(SaveAfterEdit, AKeyThatNoLongerDrivesAnObjectLetsGoOfIt) {
  const Game game = fair({{"button=\"a left\"", "button=\"left\""}});
  EXPECT_EQ(valueIn(moved(after(fair(), "hold a\nwait 3"), game).world, "hero.vx"), 0);
}

TEST(SaveAfterEdit, AGameMayChangeItsTitleOrItsFileButAnotherGameIsRefused) {
  const Edits retitled{{"name=\"Fair\"", "name=\"Fete\""}};
  EXPECT_NO_THROW(parseSave(fair(retitled), fixture(), ""));
  EXPECT_NO_THROW(parseSave(fair({}, "elsewhere/copy.xml"), fixture(), ""));
  const std::string refusal = "a save of another game: 'fair', with the title 'Fair'";
  EXPECT_THAT(refusalOf(fair(retitled, "fete.xml"), fixture()), HasSubstr(refusal));
  EXPECT_THAT(refusalOf(walkingGame(), fixture()), HasSubstr(refusal));
}

TEST(SaveAfterEdit, AChangedVelocityAndASpawnedPlaceStayWhole) {
  const auto gameWith = [](int speed, int parkedAt) {
    GameText text;
    text.box("ball", 100, 100)
        .velocity(speed, speed)
        .onKey("k",
               "<set variable='self.vy'>-2</set><spawn "
               "object='shot'><position><x>0</x><y>50</y></position></spawn>");
    text.box("shot", parkedAt, 0).hidden();
    return gameFromText(text.xml());
  };
  const World world = moved(after(gameWith(2, 0), "tap k\nwait 1"), gameWith(6, -100)).world;
  EXPECT_EQ(valueIn(world, "ball.vx"), 2);
  EXPECT_EQ(valueIn(world, "ball.vy"), -2);
  EXPECT_EQ(valueIn(world, "shot.x"), 0);
}

}  // namespace
}  // namespace xge::test
