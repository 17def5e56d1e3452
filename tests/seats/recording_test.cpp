#include <gmock/gmock.h>

#include "engine/dice.hpp"
#include "play/save/encoding.hpp"
#include "play/saved_games.hpp"
#include "seats/stage.hpp"

namespace xge::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class SeatsOnFile : public Stage {
public:
  SeatsOnFile() {
    global("aim", 0);
    a.action("both", trigger("", "right") + trigger("", "down"));
    b.action("both", trigger("", "right") + trigger("", "down"));
    seat("one", "a", "d=right");
    seat("two", "", "l=right").every(0, inc("aim", "self.mouse.x + self.mouse.y * one.mouse.y"));
    mind("brain", "b").after(0, hold("both"));
  }

  Playthrough played(std::string_view script) {
    Playthrough playthrough(now().game(), parseScript(script, "test.play"), {.record = true});
    while (playthrough.scriptIsPlaying()) playthrough.step();
    return playthrough;
  }
  std::string problemWith(std::string_view script) {
    return errorOf([&] { played(script); });
  }
  Game gameWith(Edits edits) const { return gameFromText(edited(xml(), edits)); }
};

TEST_F(SeatsOnFile, AScriptsInputComesFromTheLastSeatNamed) {
  const Playthrough run =
      played("seat two\ntap d\nSEAT one # a comment\ntap d\nwait 3\nseat \"two\"\nseat local\ntap d");
  EXPECT_EQ(valueIn(run.world(), "a.x"), 102);
  EXPECT_THAT(toText(run.recording()),
              StartsWith("seed 0\nseat two\ntap d\nseat one\ntap d\nwait 3\nseat local\nhold d\n"));
}

TEST_F(SeatsOnFile, ATapEndsFromTheSeatThatMadeIt) {
  EXPECT_EQ(valueIn(played("seat one\ntap d\nseat two\nwait 5").world(), "a.x"), 101);
}

TEST_F(SeatsOnFile, AWrongSeatLineIsExplained) {
  EXPECT_THAT(problemWith("wait 1\nseat twoo"), HasSubstr("no seat is named 'twoo'; did you mean 'two'?"));
  EXPECT_THAT(problemWith("seat brain"), HasSubstr("no seat is named 'brain'"));
  EXPECT_THAT(problemWith("seat # one"), HasSubstr("'seat' needs the name of a seat, or 'local'"));
  EXPECT_THAT(problemWith("seat#"), HasSubstr("'seat' needs the name of a seat, or 'local'"));
  EXPECT_THAT(problemWith("seat one two"), HasSubstr("'two' is left over"));
}

TEST_F(SeatsOnFile, AnOddNameIsWrittenInQuotes) {
  edit("</objects>", "<seat name='player #3'/></objects>");
  EXPECT_THAT(toText(played("seat \"player #3\"\ntap d").recording()), HasSubstr("seat \"player #3\"\n"));
}

TEST_F(SeatsOnFile, AnyInputFromAnySeatIsPlayedBack) {
  SeatedText seatless;
  seatless.global("aim", 0);
  seatless.body("a", 0, 0).onKey("d", move("right", 1)).every(0, inc("aim", "mouse.x * mouse.y"));
  for (const Game& game : {now().game(), gameFromText(seatless.xml())}) {
    Playthrough original(game, {}, {.record = true});
    Dice dice(1);
    for (int frame = 0; frame < 2000; ++frame) {
      std::vector<Input> inputs;
      while (dice.oneIn(2)) {
        const Control control =
            dice.among({pointerX, pointerY, findControl("d").value(), findControl("l").value()});
        inputs.push_back({control, 1.0 * dice.between(0, isPointer(control) ? 500 : 1),
                          static_cast<std::uint8_t>(dice.between(0, 3))});
      }
      original.step(inputs);
    }
    EXPECT_EQ(test::after(game, toText(original.recording())).hash(), original.world().hash());
  }
}

TEST_F(SeatsOnFile, ASaveKeepsTheSeatOfInputThatWaitsByName) {
  const Playthrough run = played("seat two\ntap l");
  const std::string text = saveText(run.world(), run.pending());
  const Control key = findControl("l").value();
  EXPECT_THAT(parseSave(now().game(), text, "").pending, testing::ElementsAre(Input{key, 0, 2}));
  const Game longer = gameWith({{"<objects>", "<objects><seat name='zero'/>"}});
  EXPECT_THAT(parseSave(longer, text, "").pending, testing::ElementsAre(Input{key, 0, 3}));
  EXPECT_THAT(refusalOf(gameWith({{R"("two")", R"("red")"}, {"'two'", "'red'"}}), text),
              HasSubstr("no seat is named 'two'"));
}

TEST_F(SeatsOnFile, ASavedPointerKeepsWithinASmallerWindow) {
  const std::string text = saveText(played("seat two\npoint 390 20\nwait 1").world());
  const Game narrow = gameWith({{"<width>400", "<width>300"}});
  EXPECT_EQ(valueIn(parseSave(narrow, text, "").world, "two.mouse.x"), 300);
}

TEST_F(SeatsOnFile, ABodyWhoseMindHasBeenEditedAwayHoldsNothing) {
  const std::string text = saveText(played("wait 3").world());
  const Game game = gameWith({{R"(body="b")", ""}});
  EXPECT_EQ(valueIn(test::after(game, "wait 5", parseSave(game, text, "")), "b.x"), 203);
}

TEST_F(SeatsOnFile, AnEditThatExchangesTheBodiesHandsOverTheKeys) {
  const Game game = gameWith({{R"(body="b")", "body='a'"}, {R"(body="a")", "body='b'"}});
  const World world =
      test::after(game, "wait 2", Restored{carryOver(played("hold d\nwait 3").world(), game.start(0))});
  EXPECT_EQ(valueIn(world, "a.x"), 103);
  EXPECT_EQ(valueIn(world, "b.x"), 205);
  EXPECT_EQ(valueIn(world, "b.y"), 103);
}

TEST_F(SeatsOnFile, ASaveThatClaimsEveryHoldAndOneBodyForAllGetsOnlyWhatCouldBe) {
  save::Snapshot snapshot = save::capture(played("hold d\nhold l\nwait 3").world());
  std::erase_if(snapshot.objects,
                [](const save::SavedObject& each) { return each.name != "a" && each.name != "b"; });
  for (save::SavedObject& object : snapshot.objects) {
    for (const char* key :
         {"d", "l", "q", "hold both", "hold both", "hold fire", "hold left", "hold ", "hold x"}) {
      for (const char* action : {"left", "right", "up", "down", "fire", "both", "x"}) {
        object.holds.push_back({.key = key, .action = action, .channels = 15});
      }
    }
    object.values.links = {{"driver", "two"}, {"seat", "brain"}};
  }
  for (const char* driver : {"one", "two", "brain"}) {
    snapshot.objects.push_back({.name = driver, .values = {.links = {{"body", "b"}}}});
  }
  const World world = parseSave(now().game(), save::encode(snapshot), "").world;
  EXPECT_EQ(valueIn(world, "b.driver == one and b.seat == one and not (a.driver or two.body or brain.body)"),
            1);
  // Two keys hold `right`, and `both` holds itself and two more.
  const save::Snapshot kept = save::capture(world);
  EXPECT_EQ(kept.objects.at(0).holds.size(), 2U);
  EXPECT_EQ(kept.objects.at(1).holds.size(), 5U);
}

}  // namespace
}  // namespace xge::test
