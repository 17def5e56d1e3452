#include <fmt/format.h>
#include <gmock/gmock.h>

#include "solving.hpp"

namespace xge::test {
namespace {

struct Parts {
  std::string_view layout;      ///< Rows, or a maze.
  std::string_view legend{};    ///< Beyond walls.
  std::string_view position{};  ///< Of the hero, if the map does not place it.
  std::string_view rules{};     ///< The hero's.
  std::string_view cell = "<cell>10</cell>";
  std::string_view objects{};
  std::string_view shows{};
  std::string_view inputs{};
  std::string_view conditions{};
};

/// A hero on cells, in a world that is much larger than the window.
Game gameOf(const Parts& parts) {
  std::string actions;
  std::string inputs(parts.inputs);
  for (const char* way : {"up", "down", "left", "right"}) {
    actions += fmt::format("<action name='{0}'><move direction='{0}'>5</move></action>", way);
    inputs += fmt::format(
        "<input button='{0}'><trigger object='hero' action='{0}'/><inc variable='presses'/></input>", way);
  }
  return gameFromText(fmt::format(
      "<game><window><width>100</width><height>100</height><background>color.black</background>"
      "<fullscreen>0</fullscreen><framerate>60</framerate></window>"
      "<world><width>1000</width><height>1000</height></world>"
      "<variables><variable name='presses'>0</variable></variables><objects>"
      "<map name='land'><cell>10</cell><legend><tile char='#' class='wall'/>{}</legend>{}</map>"
      "<object name='hero'><sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>{}"
      "<mass>2</mass><collisions><enabled>true</enabled><collision "
      "class='wall'><stick/></collision>{}</collisions>"
      "<actions>{}</actions>{}</object>{}</objects><states>"
      "<state name='main'><shows><show object='land'/>{}</shows><inputs>{}</inputs>"
      "<conditions>{}</conditions><camera follow='hero'/></state><state "
      "name='won'><shows/></state></states></game>",
      parts.legend, parts.layout, parts.position, parts.rules, actions, parts.cell, parts.objects,
      parts.shows, inputs, parts.conditions));
}

constexpr std::string_view heroPlace = "<place char='H' object='hero'/>";

TEST(SolvingWorlds, ItFollowsAMazeToAFarExit) {
  expectSolved(gameOf({.layout = "<maze wall='#'><columns>41</columns><rows>41</rows></maze>",
                       .position = "<position><x>10</x><y>10</y></position>",
                       .rules = "<collision object='exit'><goto state='won'/></collision>",
                       .objects = "<object name='exit'><sprite><circle><radius>4</radius></circle></sprite>"
                                  "<position><x>391</x><y>391</y></position>"
                                  "<collisions><enabled>true</enabled></collisions></object>",
                       .shows = "<show object='hero'/><show object='exit'/>"}),
               {{"won"}}, within(1'000'000));
}

TEST(SolvingWorlds, AWallThatAGridKeepsClearOfIsNotCalledUnused) {
  const Game game = gameOf({.layout = "<row>#H.#</row>", .legend = heroPlace});
  EXPECT_THAT(explore(game, within(20'000)).rulesNeverRun, testing::IsEmpty());
}

TEST(SolvingWorlds, ItEatsEveryTile) {
  expectSolved(
      gameOf(
          {.layout = "<maze wall='#' floor='o'><columns>15</columns><rows>15</rows></maze>",
           .legend = "<tile char='o' class='crumb'/>",
           .position = "<position><x>10</x><y>10</y></position>",
           .rules = "<collision class='crumb'><die object='other'/></collision>",
           .shows = "<show object='hero'/>",
           .conditions = "<condition class='crumb'><remaining>0</remaining><goto state='won'/></condition>"}),
      {{"won"}}, within(500'000));
}

TEST(SolvingWorlds, ItPushesCratesThoughMovesAreCountedAndAKeyStartsAgain) {
  const std::string legend =
      fmt::format("<tile char='o' class='goal'/><place char='$' object='crates'/>{}", heroPlace);
  expectSolved(
      gameOf({.layout = "<row>#######</row><row>#....##</row><row>#.$$..#</row><row>#H#.#.#</row>"
                        "<row>#..oo.#</row><row>#######</row>",
              .legend = legend,
              .rules = "<collision object='crates'><stick/></collision>",
              .cell = "<cell step='true'>10</cell>",
              .objects =
                  "<group name='crates'><sprite><rectangle><width>10</width><height>10</height></rectangle>"
                  "</sprite><mass>1</mass><collisions><enabled>true</enabled><collision class='wall'><stick/>"
                  "</collision><collision object='crates'><stick/></collision></collisions></group>",
              .inputs = "<input button='r'><reset object='land'/></input>",
              .conditions = "<condition><when>remaining(crates, at(it.x + 5, it.y + 5, goal)) == 2</when>"
                            "<goto state='won'/></condition>"}),
      {{"won"}}, within(500'000));
}

TEST(SolvingWorlds, ItPointsAtAnObjectWhereTheCameraShowsIt) {
  expectSolved(
      gameOf({.layout = "<row>#</row>",
              .position = "<position><x>700</x><y>700</y></position>",
              .objects = "<object name='dot'><sprite><circle><radius>1</radius></circle></sprite>"
                         "<position><x>720</x><y>680</y></position></object>",
              .shows = "<show object='hero'/><show object='dot'/>",
              .conditions = "<condition><when>mouse.x + camera.x == 721 and mouse.y + camera.y == 681</when>"
                            "<goto state='won'/></condition>"}),
      {{"won"}}, within(1));
}

TEST(SolvingWorlds, PlayTestingRunsTheRulesOfWhatAMapPlaces) {
  const std::string legend =
      fmt::format("<tile char='o' class='crumb'/><tile char='x' class='gem'/>{}", heroPlace);
  const Exploration found =
      explore(gameOf({.layout = "<row>######</row><row>#H.o#x</row><row>######</row>",
                      .legend = legend,
                      .rules = "<collision class='crumb'><goto state='won'/></collision>"
                               "<collision class='gem'><die object='other'/></collision>"}),
              within(50'000));
  EXPECT_THAT(found.statesNeverReached, testing::IsEmpty());
  EXPECT_THAT(found.rulesNeverRun, testing::SizeIs(1));
}

}  // namespace
}  // namespace xge::test
