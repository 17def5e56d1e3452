#include "xge/completion.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "language/completion/markup_lexer.hpp"
#include "support/shipped_games.hpp"

namespace xge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

/// In these texts, `|` is the cursor.
std::size_t takeCursor(std::string& text) {
  const std::size_t cursor = text.find('|');
  text.erase(cursor, 1);
  return cursor;
}

std::vector<std::string> labelsOf(const Completions& found) {
  std::vector<std::string> labels(found.items.size());
  std::ranges::transform(found.items, labels.begin(), &Completion::label);
  return labels;
}

constexpr std::string_view part = R"(<part>
  <variables><variable name="score">0</variable><formula name="twice">2</formula><link name="prey" /></variables>
  <sounds><sound name="ping" /></sounds>
  <objects>
    <trait name="mortal"><variables><variable name="lives">3</variable></variables></trait>
    <object name="ship" like="mortal" class="friend">
      <actions><action name="fire" /></actions><modes><mode name="calm" /></modes></object>
    <group name="rocks" class="foe"><variables><variable name="mass">1</variable></variables>
      <modes><mode name="hot" /></modes><member name="big" /></group>
    <!-- <object name="ghost" /> -->
  </objects>
  <states><state name="title" /><state name="over" /></states>
</part>)";

std::vector<std::string> offered(std::string text) {
  const std::size_t cursor = takeCursor(text);
  return labelsOf(complete(text, cursor, {&part, 1}));
}

/// The text once the first offer is taken, with `|` at each blank.
std::string accepted(std::string text) {
  const std::size_t cursor = takeCursor(text);
  const Completions found = complete(text, cursor);
  Completion item = found.items.at(0);
  for (auto blank = item.blanks.rbegin(); blank != item.blanks.rend(); ++blank) item.text.insert(*blank, "|");
  return text.replace(found.from, found.to - found.from, item.text);
}

std::string help(std::string text) {
  const std::size_t cursor = takeCursor(text);
  return helpAt(text, cursor);
}

const std::string inObject = R"(<game><objects><object name="me" like="ship">)";
const std::string inRule = inObject + "<collisions><collision>";

TEST(Completion, OffersTheTagsThatKeepTheOrderAndTheCounts) {
  EXPECT_THAT(offered("<|"), ElementsAre("game", "part"));
  EXPECT_THAT(offered("<game><window><width>1</width><|<fullscreen/></window></game>"),
              ElementsAre("height", "background"));
  EXPECT_THAT(offered(inObject + "<sprite><circle/><|</sprite>"), ElementsAre("shape"));
  EXPECT_THAT(offered(inObject + "<sprite><line/><|</sprite>"), ElementsAre("line", "shape"));
  EXPECT_THAT(offered(inObject + "<drag><|</drag>"), ElementsAre("random"));
}

TEST(Completion, OffersOnlyTheCommandsThatMayStandThere) {
  EXPECT_THAT(offered(inRule + "<bo|"), ElementsAre("bounce"));
  EXPECT_THAT(offered(inObject + "<dies><bo|"), IsEmpty());
}

TEST(Completion, ATagComesWithWhatItMustHave) {
  EXPECT_EQ(accepted(inObject + "<posi|"), inObject + "<position><x>|</x><y>|</y></position>");
  EXPECT_EQ(accepted(inRule + "pus|"), inRule + "<push state=\"|\" />");
  EXPECT_EQ(accepted("<game>\n\t<sou|"), "<game>\n\t<sounds>\n\t\t|\n\t</sounds>");
}

TEST(Completion, RenamesATagOrAnAttributeThatIsAlreadyWhole) {
  EXPECT_EQ(accepted(inRule + "<got|x state=\"a\" />"), inRule + "<goto state=\"a\" />");
  EXPECT_EQ(accepted(inRule + "<goto st|=\"a\" />"), inRule + "<goto state=\"a\" />");
}

TEST(Completion, OffersTheAttributesThatAreNotThereYet) {
  EXPECT_THAT(offered("<game><objects><object | like='a'>"), ElementsAre("name", "class"));
  EXPECT_EQ(accepted("<game><objects><object cl|>"), "<game><objects><object class=\"|\">");
}

TEST(Completion, OffersWordsColoursAndKeys) {
  EXPECT_THAT(offered(inRule + "<move direction='|"), ElementsAre("up", "down", "left", "right"));
  EXPECT_THAT(offered(inObject + "<hidden>|</hidden>"), ElementsAre("true", "false"));
  EXPECT_THAT(offered("<game><window><background>RED|"), ElementsAre("color.red"));
  EXPECT_THAT(offered("<game><states><state><inputs><input button=\"a spa|\">"),
              ElementsAre("space", "backspace"));
}

TEST(Completion, OffersTheNamesOfTheRightSort) {
  EXPECT_THAT(offered(inRule + "<push state=\"|"), ElementsAre("title", "over"));
  EXPECT_THAT(offered(inRule + "<play sound=\"|"), ElementsAre("ping"));
  EXPECT_THAT(offered(inRule + "<with class=\"f|"), ElementsAre("friend", "foe"));
  EXPECT_THAT(offered(inRule + "<die object=\"|"),
              ElementsAre("self", "other", "me", "ship", "rocks", "big", "prey"));
  EXPECT_THAT(offered("<game><objects><object name='a' like='|'>"), ElementsAre("mortal", "ship", "rocks"));
  EXPECT_THAT(offered("<game><objects><object class='fr|'>"), ElementsAre("friend"));
}

TEST(Completion, OffersWhatTheObjectInQuestionHasOrInherits) {
  EXPECT_THAT(offered(inRule + "<become mode=\"|\" />"), ElementsAre("calm"));
  EXPECT_THAT(offered(inRule + "<become mode=\"|\" object=\"big\" />"), ElementsAre("hot"));
  EXPECT_THAT(offered(inRule + "<become mode=\"|\" object=\"other\" />"), ElementsAre("calm", "hot"));
  EXPECT_THAT(offered(inRule + "<inc variable=\"self.|"), IsSupersetOf({"self.lives", "self.vx"}));
  EXPECT_THAT(offered(inRule + "<inc variable=\"self.|"), Not(Contains("self.mass")));
}

TEST(Completion, OffersWhatFitsInAnExpression) {
  EXPECT_THAT(offered(inRule + "<when>1-sc|"), ElementsAre("score"));
  EXPECT_THAT(offered(inRule + "<when>rocks.m|"), ElementsAre("rocks.mass", "rocks.mirrored"));
  EXPECT_THAT(offered(inRule + "<when>score o|"), ElementsAre("or", "over"));
  EXPECT_THAT(offered(inRule + "<when>score over window.r|"), ElementsAre("window.right"));
  EXPECT_THAT(offered(inRule + "<when>is(ship, |"), ElementsAre("calm", "hot"));
  EXPECT_THAT(offered(inRule + "<when>remaining(fo|"), Contains("foe"));
  EXPECT_THAT(offered(inRule + "<when><random min='tw|"), ElementsAre("twice"));
  EXPECT_THAT(offered(inRule + "<when>12|"), IsEmpty());
  EXPECT_EQ(accepted(inRule + "<when>sq|"), inRule + "<when>sqrt(|)");
}

TEST(Completion, ClosesTheInnermostTag) {
  EXPECT_EQ(accepted("<game><objects></|"), "<game><objects></objects>");
  EXPECT_EQ(accepted("<game><objects></objects></g|>"), "<game><objects></objects></game>");
}

TEST(Completion, FindsItsPlaceAfterMistakes) {
  EXPECT_THAT(offered(inObject + "<position><x>1 <y>2</y></position><velo|"), ElementsAre("velocity"));
  EXPECT_THAT(offered(inObject + "<sprite name=\"open <drag>1</drag></nonsense><ma|"), Contains("mass"));
  EXPECT_THAT(offered("<game><!-- <|"), IsEmpty());
}

TEST(Completion, GivesTheDefinitionsHelpAsPlainText) {
  EXPECT_THAT(help(inRule + "<bou|nce />"), HasSubstr("Points the velocity away"));
  EXPECT_THAT(help(inObject + "<drag>1</dr|ag>"), HasSubstr("The share of its velocity"));
  EXPECT_THAT(help(inRule + "<move dir|ection='up'>"), HasSubstr("up, down, left, right"));
  EXPECT_THAT(help(inObject + "<inks><i|nk>"), HasSubstr("Holds the colour of"));
  EXPECT_EQ(help(inObject + "<drag>sco|re</drag>"), "");
}

TEST(Completion, FindsWhereANameIsDeclared) {
  const auto declaration = [](std::string text) {
    const std::size_t cursor = takeCursor(text);
    const auto place = declarationAt(text, cursor, {&part, 1});
    if (!place) return std::string("nowhere");
    const std::string_view rest = (place->otherFile ? part : std::string_view(text)).substr(place->offset);
    return std::string(rest.substr(0, rest.find('"', rest.find('"') + 1) + 1));
  };
  EXPECT_EQ(declaration(inRule + "<push state='ov|er' />"), "<state name=\"over\"");
  EXPECT_EQ(declaration(inRule + "<when>1-sh|ip.lives"), "<object name=\"ship\"");
  EXPECT_EQ(declaration(inRule + "<when>ship.li|ves-1"), "<variable name=\"lives\"");
  EXPECT_EQ(declaration(inRule + "<die object='|me' />"), "<object name=\"me\"");
  EXPECT_EQ(declaration(inRule + "<when>ship.v|x"), "nowhere");
}

TEST(Completion, ListsIncludesButNotThoseInComments) {
  EXPECT_THAT(includedFiles("<game><include file='a'/><!-- <include file='b'/> --><include file=\"c\""),
              ElementsAre("a", "c"));
}

TEST(Completion, AnswersAtEveryPlaceOfATextCutShort) {
  for (std::size_t size = 0; size <= part.size(); ++size) {
    const std::string text(part.substr(0, size));
    for (const std::size_t cursor : {size / 2, size}) {
      const Completions found = complete(text, cursor);
      ASSERT_TRUE(found.from <= cursor && cursor <= found.to && found.to <= size) << text;
      for (const Completion& item : found.items) ASSERT_NE(item.help, "") << item.label;
      ASSERT_LE(openElementAt(text, cursor).value_or(OpenElement{}).content, cursor);
    }
  }
}

// Each distinct word is tried once for each game, to keep the test short.
TEST(Completion, OffersEveryTagAttributeAndNameThatAShippedGameHasThere) {
  using completion::Token;
  for (const auto& file : test::everyShippedGame()) {
    const std::string text = readFile(file);
    std::vector<std::string> parts;
    for (const std::string& path : includedFiles(text)) parts.push_back(readFile(file.parent_path() / path));
    const std::vector<std::string_view> others(parts.begin(), parts.end());
    const std::set<std::string_view> naming{"object", "state",    "sound",  "mode", "action",
                                            "sprite", "variable", "follow", "body"};
    std::set<std::string_view> tried;
    std::string_view attribute;
    for (completion::MarkupLexer lexer(text); const auto token = lexer.next();) {
      if (token->kind == Token::Kind::attribute) attribute = token->text;
      const std::string_view word = token->inner().substr(token->inner().rfind(' ') + 1);
      const bool isName = token->kind == Token::Kind::value && naming.contains(attribute) &&
                          word.find_first_of("0123456789") == std::string_view::npos;
      const bool isMarkup = token->kind == Token::Kind::open || token->kind == Token::Kind::attribute;
      if (!(isName || isMarkup) || word.find(':') != std::string_view::npos ||
          !tried.insert(token->text).second) {
        continue;
      }
      EXPECT_THAT(labelsOf(complete(text, token->end() - (isName ? 1 : 0), others)), Contains(word))
          << file << " at byte " << token->start;
    }
  }
}

}  // namespace
}  // namespace xge
