// `like` on objects, groups and states.

#include "language/likeness/likeness.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "support/game_text.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

/// Such as `object[a](drag=1 hidden=true)`: attributes' values in brackets, and children in parentheses.
std::string outlineOf(const Element& element) {
  std::vector<std::string> values;
  std::vector<std::string> children;
  values.reserve(element.attributes.size());
  children.reserve(element.children.size());
  for (const Attribute& attribute : element.attributes) values.push_back(attribute.value);
  for (const Element& child : element.children) children.push_back(outlineOf(child));
  std::string outline = element.name;
  if (!values.empty()) outline += fmt::format("[{}]", fmt::join(values, ","));
  if (!element.text.empty()) outline += "=" + element.text;
  return children.empty() ? outline : fmt::format("{}({})", outline, fmt::join(children, " "));
}

/// The children of an heir once it is written out. Nothing is checked, so a case needs only what it is about.
std::string merged(std::string_view tag, std::string_view model, std::string_view heir) {
  const std::string xml =
      fmt::format("<game><{0}><{1} name='a'>{2}</{1}><{1} name='b' like='a'>{3}</{1}></{0}></game>",
                  tag == "state" ? "states" : "objects", tag, model, heir);
  std::vector<Diagnostic> diagnostics;
  Document document = readDocument(xml, "test.xml", defaultXmlParser(), diagnostics).value();
  Reporter reporter(document);
  applyLikeness(document, reporter);
  EXPECT_EQ(textOf(reporter.take()), "");
  const std::string outline = outlineOf(document.root.children.front().children.back());
  const std::string head = fmt::format("{}[b](", tag);
  EXPECT_TRUE(outline.starts_with(head)) << outline;
  return outline.substr(head.size(), outline.size() - head.size() - 1);
}

std::string gameOf(std::string_view objects, std::string_view states = "<state name='s'><shows/></state>") {
  return fmt::format(
      "<game><window><width>400</width><height>300</height><background>color.black</background>"
      "<fullscreen>false</fullscreen><framerate>60</framerate></window>"
      "<variables><variable name='trail'>0</variable></variables>"
      "<objects>{}</objects><states>{}</states></game>",
      objects, states);
}

std::string at(int x, int y) { return fmt::format("<position><x>{}</x><y>{}</y></position>", x, y); }
std::string square(int side) { return "<sprite>" + rectangle(side, side) + "</sprite>"; }

/// The one problem that loading reports.
std::string refusalOf(std::string xml) {
  const LoadResult result = loadGame(std::move(xml), "test.xml", *memoryAssets());
  EXPECT_FALSE(result.game);
  EXPECT_EQ(result.diagnostics.size(), 1U);
  return result.diagnostics.empty() ? "" : result.diagnostics.front().message;
}

TEST(Likeness, WhatStandsOnceIsReplacedAndAllComesInTheLanguagesOrder) {
  EXPECT_EQ(
      merged("object", "<acceleration><x>1</x><y>2</y></acceleration><drag>3</drag><hidden>true</hidden>",
             "<sprite>s</sprite><heading>4</heading><hidden>false</hidden>"),
      "sprite=s acceleration(x=1 y=2) heading=4 drag=3 hidden=false");
  EXPECT_EQ(merged("state", "<shows/><music sound='x'/>", "<inputs/><music sound='y'/>"),
            "shows inputs music[y]");
}

TEST(Likeness, AGroupsPositionAndVelocityMergeByAxis) {
  EXPECT_EQ(merged("group", "<position><y>1</y></position><velocity><x>2</x><y>3</y></velocity>",
                   "<position><x>4</x></position><velocity><y>5</y></velocity>"),
            "position(x=4 y=1) velocity(x=2 y=5)");
}

TEST(Likeness, SpritesReplaceByNameAndAnUnnamedOneReplacesTheWholeLook) {
  const std::string model = "<sprite name='p'>1</sprite><sprite name='q'>2</sprite><animation/>";
  EXPECT_EQ(merged("object", model, "<sprite name='r'>3</sprite><sprite name='p'>4</sprite>"),
            "sprite[p]=4 sprite[q]=2 sprite[r]=3 animation");
  EXPECT_EQ(merged("object", model, "<sprite>5</sprite>"), "sprite=5");
  EXPECT_EQ(merged("object", "<sprite>6</sprite>", model), "sprite[p]=1 sprite[q]=2 animation");
}

TEST(Likeness, CollisionSettingsReplaceAndRulesAreAdded) {
  EXPECT_EQ(
      merged("object",
             "<collisions><enabled>1</enabled><type>box</type><collision>p</collision></collisions>",
             "<collisions><lockstep>1</lockstep><type>pixel</type><collision>q</collision></collisions>"),
      "collisions(enabled=1 lockstep=1 type=pixel collision=p collision=q)");
}

TEST(Likeness, ListsWithoutNamesAreAddedAfterTheModels) {
  for (const auto& [owner, list, item] : {std::array{"object", "timers", "timer"},
                                          {"object", "arrives", "inc"},
                                          {"object", "dies", "inc"},
                                          {"state", "conditions", "condition"},
                                          {"state", "shows", "show"}}) {
    const char* form = "<{0}><{1}>{2}</{1}></{0}>";
    EXPECT_EQ(merged(owner, fmt::format(fmt::runtime(form), list, item, 1),
                     fmt::format(fmt::runtime(form), list, item, 2)),
              fmt::format("{0}({1}=1 {1}=2)", list, item));
  }
}

TEST(Likeness, NamedThingsReplaceAllOfThatNameInPlace) {
  EXPECT_EQ(merged("object",
                   "<actions><action name='p'>1</action><action name='q'>2</action><action "
                   "name='p'>3</action></actions>",
                   "<actions><action name='r'>4</action><action name='p'>5</action><action "
                   "name='p'>6</action></actions>"),
            "actions(action[p]=5 action[p]=6 action[q]=2 action[r]=4)");
  EXPECT_EQ(merged("object", "<variables><formula name='p'>1</formula><link name='q'/></variables>",
                   "<variables><variable name='p'>2</variable></variables>"),
            "variables(variable[p]=2 link[q])");
  EXPECT_EQ(merged("object", "<modes><mode name='p'>1</mode><mode name='q'>2</mode></modes>",
                   "<modes><mode name='q'>3</mode><mode name='p'>4</mode></modes>"),
            "modes(mode[p]=4 mode[q]=3)");
}

TEST(Likeness, TheHeirsKeysAreTakenOutOfTheModelsInputs) {
  EXPECT_EQ(merged("state",
                   "<inputs><input button='A  left w'>1</input><input button='Space'>2</input><input "
                   "button='P'>3</input></inputs>",
                   "<inputs><input button='SPACE a'>4</input></inputs>"),
            "inputs(input[left w]=1 input[P]=3 input[SPACE a]=4)");
}

TEST(Likeness, MembersOrACountReplaceEitherAndInheritedMembersLoseTheirNames) {
  const std::string members = "<member name='p'>1</member><member>2</member>";
  EXPECT_EQ(merged("group", members, "<drag>0</drag>"), "drag=0 member=1 member=2");
  EXPECT_EQ(merged("group", members, "<member name='q'/>"), "member[q]");
  EXPECT_EQ(merged("group", members, "<count>3</count>"), "count=3");
  EXPECT_EQ(merged("group", "<count>3</count>", members), "member[p]=1 member=2");
}

TEST(Likeness, AChainThroughLaterObjectsAndGroupsPlays) {
  const auto rule = [](int digit) {
    return fmt::format("<collision edge='right'><inc variable='trail'>9 * trail + {}</inc></collision>",
                       digit);
  };
  PlayedGame game(gameFromText(gameOf(
      "<object name='c' like='b'>" + at(395, 50) + "<collisions>" + rule(2) + "</collisions></object>" +
          "<group name='b' like='a'><position><y>20</y></position><member name='m'/><member/></group>" +
          "<object name='a' class='k'>" + square(6) + at(10, 0) + "<velocity><x>2</x><y>0</y></velocity>" +
          "<collisions><enabled>true</enabled>" + rule(1) + "</collisions>" +
          "<variables><variable name='hp'>3</variable></variables></object>" +
          "<group name='d' like='b' class='other'/>",
      "<state name='first' like='second'><shows><show object='c'/></shows></state>"
      "<state name='second'><shows><show object='b'/></shows><inputs><input button='k'><push state='second'/>"
      "</input></inputs></state>")));
  EXPECT_EQ(game.names(), "c m b.2 a d.1 d.2");
  EXPECT_EQ(game.world().object(0).className, "k");
  EXPECT_EQ(game.world().object(4).className, "other");
  game.play("wait 1");
  game.expect("trail == 12; c.hp == 3; c.width == 6; m.x == 12; m.y == 20; a.x == 10; d.2.y == 20");
  game.play("tap k");
  game.expect("state second");
}

TEST(Likeness, AnHeirDrawsItsOwnRandomValues) {
  const PlayedGame game(gameFromText(gameOf("<object name='a'>" + square(1) +
                                            "<position><x><random min='0' max='300'/></x><y>0</y></position>"
                                            "</object><object name='b' like='a'/>")));
  game.expect("a.x != b.x");
}

/// Objects 1 to `count`, each like the next, and the last with that content.
std::string chainOf(int count, std::string_view content, std::string_view lastAttributes = "") {
  std::string objects;
  for (int each = 1; each < count; ++each) {
    objects += fmt::format("<object name='o{}' like='o{}'/>", each, each + 1);
  }
  return gameOf(objects + fmt::format("<object name='o{}' {}>{}</object>", count, lastAttributes, content));
}

TEST(Likeness, ALongChainLoadsAndALongCycleIsListedInPart) {
  PlayedGame(gameFromText(chainOf(30'000, square(4) + at(7, 0)))).expect("o1.x == 7");
  EXPECT_TRUE(refusalOf(chainOf(30'000, "", "like='o1'"))
                  .ends_with("'o12', which is like 29988 more, the last of which is like 'o1'"));
}

TEST(Likeness, CopyingPastALimitIsRefused) {
  std::string variables;
  for (int each = 0; each < 2000; ++each) variables += fmt::format("<variable name='v{}'>0</variable>", each);
  const std::string manyTags = square(1) + at(0, 0) + "<variables>" + variables + "</variables>";
  const std::string longText = "<sprite>" + bitmap(std::string(1 << 20, '*')) + "</sprite>" + at(0, 0);
  for (const std::string& content : {manyTags, longText}) {
    EXPECT_TRUE(refusalOf(chainOf(1001, content)).ends_with("the limit of 2000000 tags or 64 MiB of text"));
  }
}

}  // namespace
}  // namespace xge::test
