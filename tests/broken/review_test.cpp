// The wording of each warning is in games/warnings-meaning-*.txt. These tests are about when there is none,
// or only one.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "support/played_game.hpp"
#include "support/shipped_games.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view look =
    "<sprite><circle><radius>5</radius></circle></sprite><position><x>9</x><y>9</y></position>";
const std::string moves = "<velocity><x>1</x><y>0</y></velocity>";
const std::string hidden = "<hidden>true</hidden>";

std::string object(std::string_view name, std::string_view content = "", std::string_view attributes = "") {
  return fmt::format("<object name='{}' {}>{}{}</object>", name, attributes, look, content);
}

std::string group(std::string_view name, int count, std::string_view content) {
  return fmt::format("<group name='{}'>{}{}<count>{}</count></group>", name, look, content, count);
}

std::string rules(std::string_view content = "") {
  return fmt::format("<collisions><enabled>true</enabled>{}</collisions>", content);
}

std::string onKey(std::string_view commands) {
  return fmt::format("<inputs><input button='a'>{}</input></inputs>", commands);
}

std::string state(std::string_view name, std::initializer_list<std::string_view> shown,
                  std::string_view content = "") {
  std::string shows;
  for (const std::string_view each : shown) shows += fmt::format("<show object='{}'/>", each);
  return fmt::format("<state name='{}'><shows>{}</shows>{}</state>", name, shows, content);
}

std::vector<std::string> warningsOf(std::string_view objects, std::string_view states,
                                    std::string_view globals = "") {
  const Game game =
      gameFromText(fmt::format("<game><window><width>99</width><height>99</height><background>color.black</"
                               "background><fullscreen>0</fullscreen>"
                               "<framerate>60</framerate></window><variables>{}</variables><objects>{}</"
                               "objects><states>{}</states></game>",
                               globals, objects, states));
  std::vector<std::string> messages;
  for (const Diagnostic& warning : game.review()) messages.push_back(warning.message);
  return messages;
}

TEST(Review, HasNothingToSayOfTheShippedGames) {
  int games = 0;
  for (const std::filesystem::path& file : everyShippedGame()) {
    ++games;
    EXPECT_EQ(textOf(loadGame(file).game.value().review()), "");
  }
  EXPECT_GT(games, 0);
}

TEST(Review, AnUnshownObjectMayHoldVariablesOrActionsOrMarkAPlaceOrBeAPattern) {
  EXPECT_THAT(
      warningsOf(
          object("store", "<variables><variable name='n'>0</variable></variables>") +
              object("clerk",
                     "<actions><action name='go'><inc variable='store.n'>mark.x</inc></action></actions>") +
              object("mark") +
              object("pattern", moves + rules("<collision edge='all'><bounce/></collision>")) +
              "<object name='heir' like='pattern'/>",
          state("main", {"heir"}, onKey("<trigger object='clerk' action='go'/>"))),
      IsEmpty());
}

TEST(Review, HoldingVariablesDoesNotExcuseATimerThatNeverCounts) {
  EXPECT_THAT(warningsOf(object("clock",
                                "<variables><variable name='n'>0</variable></variables>"
                                "<timers><timer><every>1</every><inc variable='self.n'/></timer></timers>"),
                         state("main", {})),
              ElementsAre(HasSubstr("no state shows 'clock'")));
}

TEST(Review, AVariableIsUsedByAnyMention) {
  std::string globals = "<variable name='kept' keep='true'>0</variable>";
  for (const char* name : {"written", "watched", "drawn", "shown", "counted", "tested"}) {
    globals += fmt::format("<variable name='{}'>1</variable>", name);
  }
  const std::string label =
      "<object name='label'><sprite><text><template>a {shown}</template><size>9</size></text></sprite>"
      "<position><x><random min='0' max='drawn'/></x><y>0</y></position></object>";
  const std::string rocket = fmt::format(
      "<group name='rocket'>{}<actions><action name='go'><accelerate direction='up' "
      "burn='fuel'>1</accelerate></action></actions>"
      "<variables><variable name='fuel'>1</variable></variables><count>counted</count></group>",
      look);
  EXPECT_THAT(
      warningsOf(
          label + rocket,
          state(
              "main", {"label", "rocket"},
              onKey("<set variable='written'>remaining(rocket, it.x over tested)</set><trigger "
                    "object='rocket' action='go'/>") +
                  "<conditions><condition variable='watched'><atleast>5</atleast></condition></conditions>"),
          globals),
      IsEmpty());
}

TEST(Review, LinksAndOtherReachWhoeverTheyCould) {
  const std::string parts =
      "<actions><action name='hit'/></actions><variables><variable name='hp'>1</variable></variables>"
      "<modes><mode name='well'/><mode name='ill'/></modes><dies/>";
  const auto touching = [&](std::string_view filter, std::string_view who) {
    const std::string rule = fmt::format(
        "<collision {0}><set variable='last'>other</set><dec variable='{1}.hp'/><become object='{1}' "
        "mode='ill'/>"
        "<trigger object='{1}' action='hit'/><die object='{1}'/></collision>",
        filter, who);
    return warningsOf(object("shot", moves + rules(rule)) + object("a", rules() + parts, "class='foe'") +
                          object("b", rules() + parts, "class='foe'") + object("c", rules() + parts),
                      state("main", {"shot", "a", "b", "c"}), "<link name='last'/>");
  };
  EXPECT_THAT(touching("", "other"), IsEmpty());
  EXPECT_THAT(touching("class='foe'", "last"), IsEmpty());
  EXPECT_THAT(touching("class='foe'", "other"),
              ElementsAre(HasSubstr("'hit' of 'c'"), HasSubstr("'hp' of 'c'"),
                          HasSubstr("'c' in the mode 'ill'"), HasSubstr("nothing kills 'c'")));
}

TEST(Review, WhatIsInheritedNeedsToServeOnlyOneHeir) {
  const std::string ship = object("ship", moves + rules("<collision edge='all'><bounce/></collision>") +
                                              "<actions><action name='go'/></actions>");
  const std::string icon =
      "<object name='icon' like='ship'><collisions><enabled>false</enabled></collisions></object>";
  EXPECT_THAT(
      warningsOf(ship + icon, state("main", {"ship", "icon"}, onKey("<trigger object='ship' action='go'/>"))),
      IsEmpty());
  EXPECT_THAT(warningsOf(ship + icon, state("main", {"icon"})),
              ElementsAre(HasSubstr("never on for 'icon'"), HasSubstr("'go' of 'icon'")));
}

TEST(Review, AStateMayBeAPattern) {
  EXPECT_THAT(warningsOf("", state("main", {}, onKey("<push state='won'/>")) +
                                 state("end", {}, onKey("<pop/>")) + "<state name='won' like='end'/>"),
              IsEmpty());
}

TEST(Review, AStateMayBeOnlyABackdrop) {
  const std::string title = "<state name='title'><shows><show state='back'/></shows></state>";
  EXPECT_THAT(warningsOf(object("hill"), title + state("back", {"hill"})), IsEmpty());
  EXPECT_THAT(warningsOf(object("hill"), title + state("back", {"hill"}, onKey("<reset/>"))),
              ElementsAre(HasSubstr("to 'back'")));
}

TEST(Review, FollowsAWayOutThroughSpawnsDeathsActionsAndModes) {
  const std::string fuse =
      object("fuse", hidden +
                         "<actions><action name='end'><goto state='main'/></action></actions>"
                         "<arrives><die/></arrives><dies><trigger action='end'/></dies>");
  const std::string clock =
      object("clock",
             "<modes><mode name='idle'/><mode name='set'><timers><timer><after>1</after>"
             "<spawn object='fuse'/></timer></timers></mode></modes>");
  EXPECT_THAT(warningsOf(fuse + clock,
                         state("main", {}, onKey("<become object='clock' mode='set'/><goto state='next'/>")) +
                             state("next", {"clock"})),
              IsEmpty());
}

TEST(Review, KnowsEveryWayToCollideAndToMove) {
  const std::string off =
      "<collisions><enabled>false</enabled><collision object='post'><die/></collision></collisions>";
  const std::string on = rules("<collision object='post'><die/></collision>");
  EXPECT_THAT(
      warningsOf(
          object(
              "post",
              rules("<collision edge='all'><stick/></collision>") +
                  "<arrives><fire object='shot'/><spawn object='drop'><velocity><y>1</y></velocity></spawn>"
                  "<set variable='kicked.vx'>1</set><attach object='held'/></arrives>") +
              object("shot", moves + hidden + off) + object("drop", hidden + on) + object("kicked", on) +
              object("held", on) +
              object("moody", off + "<modes><mode name='on'><acceleration><x>1</x><y>0</y></acceleration>" +
                                  rules() + "</mode></modes>") +
              group("gas", 2, moves + rules("<collision object='gas'><bounce/></collision>")),
          state("main", {"post", "shot", "drop", "kicked", "held", "moody", "gas"})),
      IsEmpty());
}

TEST(Review, OneCauseGivesOneWarning) {
  const std::string exit = object("exit", rules("<collision><become mode='open'/><trigger object='ball' "
                                                "action='cheer'/><push state='won'/></collision>") +
                                              "<modes><mode name='shut'/><mode name='open'/></modes>");
  const std::string ball = object("ball", moves + rules("<collision object='exit'><stop/></collision>") +
                                              "<actions><action name='cheer'/></actions>");
  EXPECT_THAT(warningsOf(exit + ball, state("title", {}, onKey("<goto state='main'/>")) +
                                          state("main", {"ball"}) + state("won", {})),
              ElementsAre(HasSubstr("no state shows 'exit'")));
  EXPECT_THAT(warningsOf(object("a", rules("<collision object='b'><die/></collision>")) +
                             object("b", rules("<collision object='a'><die/></collision>")),
                         state("main", {"a", "b"})),
              ElementsAre(HasSubstr("neither 'a' nor 'b'")));
}

TEST(Review, AGroupMayShareItsNameWithItsOwnClass) {
  EXPECT_THAT(warningsOf(object("foe", "", "class='foe'"),
                         state("main", {"foe"}, onKey("<when>remaining(foe)</when>"))),
              IsEmpty());
}

std::string map(std::string_view name, std::string_view row, std::string_view places = "") {
  return fmt::format(
      "<map name='{}'><cell>10</cell><legend><tile char='#' class='wall'/>{}</legend><row>{}</row></map>",
      name, places, row);
}

const std::string walker = object("hero", moves + rules("<collision class='wall'><stick/></collision>"));
const std::string rats =
    "<group name='rats'><sprite><circle><radius>2</radius></circle></sprite>" + moves +
    rules("<collision object='cave.wall'><bounce/></collision><collision object='hero'><die/></collision>") +
    "</group>";
const std::string cave =
    map("cave", "#Hrr#", "<place char='H' object='hero'/><place char='r' object='rats'/>");

TEST(Review, AShownMapShowsItsTilesAndWhatItPlaces) {
  EXPECT_THAT(warningsOf(cave + walker + rats, state("main", {"cave"})), IsEmpty());
}

TEST(Review, AnUnshownMapGetsOneWarningForAllThatIsOnIt) {
  EXPECT_THAT(warningsOf(cave + walker + rats, state("main", {})),
              ElementsAre(HasSubstr("no state shows the map 'cave'")));
}

TEST(Review, AMapMayBeAPattern) {
  EXPECT_THAT(warningsOf(map("plan", "#H", "<place char='H' object='hero'/>") + walker +
                             "<map name='heir' like='plan'><row>H.#</row></map>",
                         state("main", {"heir"})),
              IsEmpty());
}

TEST(Review, TilesMustBeShownWithWhatHasARuleForThem) {
  EXPECT_THAT(warningsOf(map("cave", "#") + walker, state("main", {"hero"}, onKey("<goto state='next'/>")) +
                                                        state("next", {"cave"}, onKey("<reset/>"))),
              ElementsAre(HasSubstr("no state shows 'hero' together with the class 'wall'")));
}

TEST(Review, CamerasAndSteeringUseNamesAndLinks) {
  const std::string hound =
      object("hound", "<steering><chase object='prey'><speed>pace</speed></chase></steering>");
  const std::string states = state("main", {"hound"}, "<camera follow='star'/>") +
                             "<state name='other'><shows/><camera follow='mark'/></state>";
  EXPECT_THAT(warningsOf(hound + object("mark"), states,
                         "<variable name='pace'>1</variable><link name='prey'/><link name='star'/>"),
              ElementsAre(HasSubstr("the camera never moves"), HasSubstr("to 'other'")));
}

TEST(Review, KnowsEveryWayToBeGrounded) {
  const auto jumper = [](std::string_view content, std::string_view floorRule = "") {
    return warningsOf(object("hero", std::string(content) + "<arrives><jump>5</jump></arrives>") +
                          object("floor", rules(floorRule)),
                      state("main", {"hero", "floor"}));
  };
  EXPECT_THAT(jumper(rules("<collision edge='bottom'><stick/></collision>")), IsEmpty());
  EXPECT_THAT(jumper(rules("<collision object='floor' side='bottom'><stick/></collision>")), IsEmpty());
  EXPECT_THAT(jumper("<mass>1</mass>" + rules(), "<collision object='hero'><stick/></collision>"), IsEmpty());
  EXPECT_THAT(jumper(rules("<collision object='floor' side='top'><stick/></collision>"
                           "<collision edge='left'><stick/></collision>")),
              ElementsAre(HasSubstr("'hero' is never grounded")));
}

TEST(Review, FollowsAChainOfStatesTooLongForTheCallStack) {
  constexpr int length = 20'000;
  std::string states;
  for (int each = 0; each < length; ++each) {
    states += state(fmt::format("s{}", each), {}, onKey(fmt::format("<goto state='s{}'/>", each + 1)));
  }
  EXPECT_THAT(warningsOf("", states + state(fmt::format("s{}", length), {})),
              ElementsAre(HasSubstr("nothing leaves the state 's20000'")));
}

}  // namespace
}  // namespace xge::test
