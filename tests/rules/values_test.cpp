// Files, names, values and expressions.

#include <array>
#include <fstream>

#include "base/scratch_folder.hpp"
#include "rules/scene.hpp"

namespace xge::test {
namespace {

using GameFiles = Scene;
using Names = Scene;
using Values = Scene;
using Random = Scene;
using Expressions = Scene;

std::string replaced(std::string text, std::string_view part, std::string_view with) {
  return text.replace(text.find(part), part.size(), with);
}

TEST_F(GameFiles, CommentsMayHoldTagsAndTheNamedSchemaIsNeverOpened) {
  box("a", 7);
  const std::string root =
      "<!-- <game> has <objects> & a <die /> -->\n<!-- </game> -->\n"
      "<game xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'"
      " xsi:noNamespaceSchemaLocation='../assets/xmlgameengine.xsd'>";
  for (const std::string_view parserName : xmlParserNames()) {
    SCOPED_TRACE(parserName);
    const XmlParser parser = findXmlParser(parserName).value();
    const LoadResult result = loadGame(replaced(xml(), "<game>", root), "a.xml", *memoryAssets(), parser);
    expectText(textOf(result.diagnostics), "");
    PlayedGame(result.game.value()).expect("a.x == 7");
  }
}

TEST_F(GameFiles, TheWindowHasATitleASizeAndAFramerate) {
  window(320, 200, 255);
  box("a");
  const WindowSettings settings = gameFromText(replaced(xml(), ">false<", ">1<")).window();
  expectText(settings.title, "Test");
  EXPECT_TRUE(settings.width == 320 && settings.height == 200 && settings.framerate == 255);
  EXPECT_TRUE(settings.fullscreen && !now().game().window().fullscreen);
}

TEST_F(GameFiles, ElementTextIsTrimmed) {
  window(" 400 ", "\n300\n", "\t60 ");
  object("a", rectangle(" 2\n", 1, "\n  color.red  "), " 1 ", 0).hidden("\n false ");
  object("b", "<bitmap><row>\n *.* \n</row></bitmap>", 0, 1);
  expectPixels(0, 0, ".rr. *.*.");
}

TEST_F(GameFiles, BooleansAlsoTakeOneAndZero) {
  box("a").hidden(1);
  box("b").hidden(0).collides(1).rule("", hit);
  box("off").velocity(1, 0).collides(0);
  box("on").velocity(1, 0).collides(1);
  after("wait 1", "a.alive == 0; b.alive == 1; hits == 1");
}

TEST_F(GameFiles, CommandListsAndMembersMayBeEmpty) {
  group("g")
      .sprite(circle(1))
      .at(3, 4)
      .velocity(1, 0)
      .rule("edge='all'", "")
      .rule("", "")
      .onKey("a", "")
      .member();
  first().key("b", "").condition("object='g'", "<remaining>1</remaining>");
  after("hold a; hold b; wait 1", "g.1.x == 4; g.1.y == 4");
}

TEST_F(GameFiles, AnAssetIsSoughtInTheGamesFolderThenBesideIt) {
  const ScratchFolder root;
  std::filesystem::create_directories(root / "games/assets");
  std::filesystem::create_directory(root / "assets");
  savePng({1, 1, std::vector<Color>(1)}, root / "games/assets/both.png");
  savePng({2, 1, std::vector<Color>(2)}, root / "assets/both.png");
  savePng({3, 1, std::vector<Color>(3)}, root / "assets/outer.png");
  savePng({4, 1, std::vector<Color>(4)}, root / "loose.png");
  object("a", image("assets/both.png"));
  object("b", image("assets/outer.png"));
  std::ofstream(root / "games/good.xml") << xml();
  PlayedGame(loadGame(root / "games/good.xml").game.value()).expect("a.width == 1; b.width == 3");

  for (const std::string& path :
       {std::string("loose.png"), std::string("../loose.png"), (root / "loose.png").string()}) {
    clear();
    object("a", image(path));
    std::ofstream(root / "games/bad.xml") << xml();
    EXPECT_FALSE(loadGame(root / "games/bad.xml").game) << path;
  }
}

TEST_F(GameFiles, AnImageMayBeAJpeg) {
  using namespace std::string_literals;
  // The least that a JPEG can be: 3 by 2 pixels of grey, in one block whose coefficients are all zero.
  const std::string oneCode = "\x01"s + std::string(16, '\0');
  files["a.jpg"] = "\xff\xd8\xff\xdb\x00\x43\x00"s + std::string(64, '\x01') +
                   "\xff\xc0\x00\x0b\x08\x00\x02\x00\x03\x01\x01\x11\x00\xff\xc4\x00\x26\x00"s + oneCode +
                   "\x10" + oneCode + "\xff\xda\x00\x08\x01\x01\x00\x00\x3f\x00\x3f\xff\xd9"s;
  object("a", image("a.jpg"));
  expect("a.width == 3; a.height == 2");
  expectColor(2, 1, "128,128,128");
}

TEST_F(GameFiles, VelocityCollisionsInputsAndVariablesAreOptional) {
  GameText bare;
  bare.box("a", 5, 6);
  PlayedGame game(gameFromText(bare.xml()));
  game.play("tap space; wait 1");
  game.expect("a.x == 5; a.y == 6");
  EXPECT_TRUE(game.world().globals().empty() && game.game().states().at(0).keys.empty());
}

TEST_F(GameFiles, AMissingImageIsALoadError) {
  object("a", image("assets/gone.png"));
  expectRefused("assets/gone.png");
}

TEST_F(Names, ObjectsClassesStatesAndGlobalsAreSeparateNamespaces) {
  global("twin", 5);
  box("twin", "twin").collides().variable("n", 0);
  box("other", 100).ofClass("twin").collides().variable("n", 1);
  state("twin");
  first().condition("object='twin' variable='n'", "<atleast>1</atleast>" + mark(1));
  first().condition("class='twin' variable='n'", "<atleast>1</atleast>" + mark(2) + "<push state='twin'/>");
  after("wait 1", "twin.x == 5; trail == 2; state twin");
}

TEST_F(Names, AnObjectOrStateNameCanBeAnyWord) {
  for (const char* name : {"continue", "if", "and", "min", "not", "pi", "self", "other", "it", "index"}) {
    clear();
    box(name, std::string(name) + ".width + 1");
    state(name);
    first().key("a", "<push state='" + std::string(name) + "'/>");
    after("tap a", std::string(name) + ".x == 11; state " + name);
  }
}

TEST_F(Names, AClassIsOneString) {
  box("a").velocity(1, 0).rule("class='red'", mark(1)).rule("class='red brick'", mark(2));
  box("b").ofClass("red brick").collides();
  after("wait 1", "trail == 2");
}

TEST_F(Names, AreUniqueAmongObjectsGroupsAndMembers) {
  box("twin");
  group("twin").sprite(circle(1)).at(0, 0).member();
  expectRefused("twin");
  box("twin");
  group("g").sprite(circle(1)).at(0, 0).member("twin");
  expectRefused("twin");
  box("g.1");
  group("g").sprite(circle(1)).at(0, 0).member();
  expectRefused("g.1");
}

TEST_F(Names, AreUniqueAmongStatesAndWithinOneOwner) {
  box("a");
  state("main");
  expectRefused("main");
  box("a").variable("twin", 1).variable("twin", 2);
  expectRefused("twin");
  box("a").action("twin", "").action("twin", "");
  expectRefused("twin");
  object("a", "").sprite(bitmap("*"), "twin").sprite(bitmap("*"), "twin").animation(1, "twin twin");
  expectRefused("twin");
  box("a");
  first().key("space", "").key("SPACE", "");
  expectRefused("'");
}

TEST_F(Names, AMisspeltOneIsALoadErrorWithTheNearestName) {
  box("ship");
  first().key("spase", "");
  expectRefused("'space'");
  box("ship");
  first().shows("shop");
  expectRefused("'ship'");
  box("ship").variable("fuel", 1).rule("", "<dec variable='ship.fule'/>");
  expectRefused("'ship.fuel'");
  box("ship").variable("fuel", 1).action("go", "<accelerate direction='up' burn='fule'>1</accelerate>");
  expectRefused("'fuel'");
}

TEST_F(Names, ARepeatedGlobalKeepsItsLaterValue) {
  global("early", "n");
  global("n", 1);
  global("between", "n");
  global("n", "n + 10");
  box("a", "n");
  expect("n == 11; a.x == 11; between == 1; early == 11");
}

TEST_F(Names, ADotDoesNotImplyAnObject) {
  for (const char* name : {"ball.radius", "text.size", "ship.width", "width", "drag", "thrust"}) {
    global(name, 4);
  }
  ball("ball", "text.size + ship.width", "width + drag + thrust", "ball.radius");
  expect("ball.width == 8; ball.x == 8; ball.y == 12");
}

TEST_F(Names, AGlobalComesBeforeAnObjectVariableAndThatBeforeAProperty) {
  global("a.width", 1);
  box("a").variable("width", 2).variable("height", 3).variable("x", 4);
  box("b", "a.width", "a.height");
  expect("b.x == 1; b.y == 3; a.x == 4; a.y == 0");
}

TEST_F(Names, AWordIsAFunctionOnlyBeforeABracket) {
  global("min", 7);
  global("round", 2);
  box("a");
  expect("min(min, 9) == 7; round + round(1.6) == 4; min (3, min) == 3");
}

TEST_F(Names, EveryNewWordYieldsToAGameThatUsesItAsAName) {
  for (const char* word :
       {"pi", "over", "under", "atmost", "atleast", "index", "self", "it", "pick", "remaining"}) {
    clear();
    global(word, 3);
    box("a", std::string("2 * ") + word + " + " + word);
    expect("a.x == 9");
  }
}

TEST_F(Names, ShowsAndResetsTakeEveryMatchOfAGroupOrGrid) {
  ObjectText& g = group("g").sprite(grid(2, 1, circle(1))).at(0, 0).velocity(1, 0).unshown();
  g.member("row");
  g.member();
  first().shows("row").key("a", "<push state='all'/>");
  state("all").shows("g").key("b", "<reset object='row'/>").key("c", "<reset object='g'/>");
  after("wait 2", "row.1.1.x == 2; row.2.1.x == 4; g.2.1.1.x == 0");
  after("tap a; tap b", "row.1.1.x == 1; row.2.1.x == 3; g.2.1.1.x == 2; g.2.2.1.x == 4");
  after("tap c", "row.2.1.x == 3; g.2.1.1.x == 1; g.2.2.1.x == 3");
}

TEST_F(Names, AFilterMatchesByOwnGridOrGroupName) {
  box("a", 0, 0, 100)
      .velocity(0, 1)
      .rule("object='g'", mark(1))
      .rule("object='row'", mark(2))
      .rule("object='row.2.1'", mark(3));
  ObjectText& g = group("g").at(0, 0).collides();
  g.member("row").sprite(grid(2, 1, rectangle(5, 5)));
  g.member().sprite(circle(2));
  after("wait 1", "trail == 121231");
}

TEST_F(Names, TriggerIncDecAndReadsTakeTheFirstMatch) {
  object("g", grid(2, 1, rectangle(10, 10)), 5)
      .variable("n", 3)
      .onKey("d", "<move direction='down'>2</move>");
  first().key("i", "<inc variable='g.n'>5</inc><dec variable='g.n'/>");
  after("hold d; tap i", "g.1.1.y == 2; g.2.1.y == 0; g.1.1.n == 7; g.2.1.n == 3; g.n == 7; g.x == 5");
}

TEST_F(Names, EveryMemberHasItsOwnCopyOfTheVariables) {
  ObjectText& lane = group("lane").sprite(circle(1)).at(0, 0).variable("hits", 1);
  lane.member();
  lane.member();
  first().key("a", "<inc variable='lane.2.hits'/>");
  after("tap a", "lane.1.hits == 1; lane.2.hits == 2");
}

TEST_F(Values, TheWindowHasSixNames) {
  window(401, 301);
  box("a", "window.width.center", "window.height.center");
  expect(
      "window.top == 0; window.left == 0; window.right == 401; window.bottom == 301; a.x == 200.5; a.y == "
      "150.5");
}

TEST_F(Values, PositionsAreNeverRounded) {
  box("a", 0.125, "7 / 2", 2.5).velocity(0.25, -0.5);
  after("wait 3", "a.x == 0.875; a.y == 2; a.width == 2.5");
}

TEST_F(Values, WholeNumbersAreExactUpToTwoToThe53) {
  box("a").variable("n", "9007199254740990");
  first().key("a", "<inc variable='a.n'/>");
  after("tap a", "a.n - 9007199254740000 == 991; a.n % 2 == 1; 2 ^ 53 - a.n == 1");
}

TEST_F(Values, StartingValuesMayReferForward) {
  global("gap", "b.n + 1");
  box("a", "b.x + b.width + gap", "b.n").velocity("b.vy", 0);
  box("b", 20, 0, "b.n * 2").velocity(0, 3).variable("n", "b.m").variable("m", 4);
  expect("a.x == 33; a.y == 4; a.vx == 3");
}

TEST_F(Values, ACycleIsALoadErrorThatListsIt) {
  for (const char* part : {"a.n", "b.n", "loop"}) {
    global("loop", "a.n");
    box("a").variable("n", "b.n");
    box("b").variable("n", "loop");
    expectRefused(part);
  }
}

TEST_F(Values, AValueHoldsTextOrOneTag) {
  box("a", "5 <random min='1' max='2'/>");
  expectRefused("<x>");
  box("a", 0, "<random min='1' max='2'/><random min='1' max='2'/>");
  expectRefused("<");
}

TEST_F(Values, AStartingValueThatIsNotFiniteIsALoadError) {
  for (const char* value : {"1 / 0", "sqrt(-1)", "10 ^ 400", "1 % 0"}) {
    box("a").variable("n", value);
    expectRefused("");
  }
}

TEST_F(Values, InPlayAResultThatIsNotFiniteCountsAsZeroAndIsReportedOnce) {
  box("a", 50).variable("n", 5).onKey("d", "<move direction='right'>sqrt(hits - 1)</move>");
  first().key("a", "<inc variable='a.n'>1 / hits</inc>");
  after("tap a; tap a", "a.n == 5");
  expectFaults(1);
  after("tap a; hold d; wait 3", "a.n == 5; a.x == 50; a.vx == 0");
  expectFaults(1);
}

TEST_F(Values, AVariableNeverOverflowsToInfinity) {
  box("a").variable("n", "1e308");
  first().key("a", "<inc variable='a.n'>1e308</inc>");
  after("tap a", "a.n - a.n == 0");
  expectFaults(1);
}

TEST_F(Random, IsAUniformRealBetweenTwoExpressionsInEitherOrder) {
  global("low", 2);
  object("up", grid(1000, 1, circle(1))).variable("n", "<random min='low' max='low * 2'/>");
  object("down", grid(1000, 1, circle(1))).variable("n", "<random min='low * 2' max='low'/>");
  for (const std::size_t start : {0, 1000}) {
    std::array<int, 4> quarters{};
    for (std::size_t index = start; index < start + 1000; ++index) {
      const double drawn = now().world().object(index).variables.at(0).value;
      ASSERT_TRUE(drawn >= 2 && drawn < 4) << drawn;
      ++quarters.at(static_cast<std::size_t>((drawn - 2) * 2));
    }
    for (const int count : quarters) EXPECT_NEAR(count, 250, 70);  // Five standard deviations.
  }
}

TEST_F(Random, EqualEndsGiveThatNumber) {
  box("a", "<random min='3' max='3'/>");
  expect("a.x == 3");
}

TEST_F(Random, EachMemberAndCellDrawsItsOwnPositionVelocityAndVariables) {
  const char* draw = "<random min='0' max='100'/>";
  ObjectText& g = group("g").sprite(circle(1)).at(draw, 0).velocity(draw, 0).variable("n", draw);
  g.member();
  g.member();
  object("c", grid(2, 1, circle(1)), 0, draw).velocity(draw, 0).variable("n", draw);
  expect("g.1.x != g.2.x; g.1.vx != g.2.vx; g.1.n != g.2.n");
  expect("c.1.1.y != c.2.1.y; c.1.1.vx != c.2.1.vx; c.1.1.n != c.2.1.n");
}

TEST_F(Random, ADrawInsideAShapeServesAWholeGrid) {
  object("c", grid(2, 1, rectangle("<random min='5' max='50'/>", 5)));
  expect("c.1.1.width == c.2.1.width; c.2.1.x == c.width; c.width >= 5 and c.width < 50");
}

TEST_F(Random, IsDrawnOnceWhereverItStands) {
  const std::string draw = "<random min='1' max='9'/>";
  global("n", draw);
  box("a", draw, "n").variable("sum", 0);
  first().key("a", "<inc variable='a.sum'>" + draw + "</inc>").key("r", "<reset/>");
  now().play("tap a");
  const std::string x = Value(now().value("a.x")).text();
  const std::string step = Value(now().value("a.sum")).text();
  after("tap a", "a.sum == 2 * " + step);
  after("tap r; tap a", "a.x == " + x + "; a.y == n; a.sum == " + step);
}

TEST_F(Random, ADrawInALineGivesAPictureOfTheObjectsSize) {
  object("a", line(0, 0, "<random min='5' max='200'/>", 0));
  expectPixels(static_cast<int>(now().value("a.width")) - 2, 0, "**. ...");
}

/// Each is worked out as a starting value, which may be folded, and again in play, where `one` may change.
void expectResults(Scene& scene, std::initializer_list<std::pair<const char*, double>> results) {
  for (const auto& [expression, wanted] : results) {
    scene.clear();
    scene.global("one", 1);
    scene.global("result", "<![CDATA[" + std::string(expression) + "]]>");
    scene.box("a");
    scene.first().key("a", "<inc variable='one'/>");
    try {
      EXPECT_NEAR(scene.now().value("result"), wanted, 1e-12) << expression;
      EXPECT_NEAR(scene.now().value(expression), wanted, 1e-12) << expression;
    } catch (const Error& error) {
      ADD_FAILURE() << expression << ": " << error.what();
    }
  }
}

// clang-format off
TEST_F(Expressions, Arithmetic) {
  expectResults(*this, {
      {"one + 2", 3}, {"one - 3", -2}, {"3 * (one + 1)", 6}, {"one / 4", 0.25}, {"(one + 1) ^ 10", 1024},
      {"9 ^ (one / 2)", 3}, {"10 - 3 - one", 6}, {"8 / 4 / 2", 1}, {"+one", 1}, {"- -one", 1}, {"2 - -one", 3},
      {".5 + 1.", 1.5}, {"1e3 + 25E-2", 1000.25}, {"(-2 * one) ^ 3", -8}});
}

TEST_F(Expressions, TightestFirstIsPowerMinusProductSumComparisonNotAndOr) {
  expectResults(*this, {
      {"-2 ^ 2", -4}, {"-one ^ 2", -1}, {"2 ^ -one", 0.5}, {"2 * 3 ^ 2", 18}, {"one + 2 * 3", 7},
      {"one + 7 % 4 * 2", 7}, {"2 * 7 % 4", 2}, {"3 < one + 3", 1}, {"not one == 2", 1}, {"not one - 1", 1},
      {"not one and 0", 0}, {"not one or one", 1}, {"one or one and 0", 1}, {"0 and one or one", 1}});
}

TEST_F(Expressions, RemainderKeepsTheLeftSignAndHalvesRoundAwayFromZero) {
  expectResults(*this, {
      {"-7 * one % 3", -1}, {"7 * one % -3", 1}, {"5.5 % (2 * one)", 1.5}, {"round(2.5 * one)", 3},
      {"round(-2.5 * one)", -3}, {"round(0.5)", 1}, {"round(0.49999999999999994)", 0}, {"round(-2.4)", -2}});
}

TEST_F(Expressions, ComparisonsAndLogicGiveOneOrZero) {
  expectResults(*this, {
      {"one == 1", 1}, {"one == 2", 0}, {"one != 1", 0}, {"one != 2", 1}, {"one < 1", 0}, {"one < 2", 1},
      {"one <= 1", 1}, {"one <= 0", 0}, {"one > 1", 0}, {"one > 0", 1}, {"one >= 1", 1}, {"one >= 2", 0},
      {"one under 1", 0}, {"one under 2", 1}, {"one atmost 1", 1}, {"one atmost 0", 0}, {"one over 1", 0},
      {"one over 0", 1}, {"one atleast 1", 1}, {"one atleast 2", 0}, {"5 and -3 * one", 1}, {"one and 0", 0},
      {"0 or 7 * one", 1}, {"7 * one or 0", 1}, {"0 or one - 1", 0}, {"not 5", 0}, {"not(one - 1)", 1},
      {"one & 2", 1}, {"one & 0", 0}, {"0 | 4 * one", 1}, {"one | one & 0", 1}, {"(one > 0) + (one > 0)", 2}});
}

TEST_F(Expressions, Functions) {
  expectResults(*this, {
      {"min(3, one)", 1}, {"max(3, one)", 3}, {"min(4, 2, 3 * one)", 2}, {"max(one, 5, 9, 2)", 9},
      {"abs(-2 * one)", 2}, {"sgn(-2 * one)", -1}, {"sgn(one - 1)", 0}, {"sgn(one / 9)", 1},
      {"sqrt(16 * one)", 4}, {"floor(-1.5 * one)", -2}, {"floor(1.5)", 1}, {"ceil(-1.5 * one)", -1},
      {"ceil(1.5)", 2}, {"if(one, 2, 3)", 2}, {"if(one - 1, 2, 3)", 3}, {"if(one, 2, 1 / (one - 1))", 2}});
}

TEST_F(Expressions, ClampTakesTheLowEndTheValueAndTheHighEnd) {
  expectResults(*this, {{"clamp(2, one, 5)", 2}, {"clamp(2, 3 * one, 5)", 3}, {"clamp(2, 9 * one, 5)", 5}});
}

TEST_F(Expressions, AnglesAreRadiansAndAtan2TakesYFirst) {
  expectResults(*this, {
      {"pi", 3.141592653589793}, {"sin(one * pi / 6)", 0.5}, {"cos(one * pi / 3)", 0.5}, {"tan(one * pi / 4)", 1},
      {"atan2(one, 0) / pi", 0.5}, {"atan2(0, -one) / pi", 1}, {"atan2(-one, -1) / pi", -0.75}});
}

TEST_F(Expressions, PickIsTheNthFromOneClamped) {
  expectResults(*this, {
      {"pick(one, 7, 8, 9)", 7}, {"pick(one + 2, 7, 8, 9)", 9}, {"pick(2, 7, 8, 9)", 8},
      {"pick(-one, 7, 8, 9)", 7}, {"pick(1e30 * one, 7, 8, 9)", 9}});
}

TEST_F(Expressions, TheSyntaxOfExprtkWorks) {
  expectResults(*this, {
      {"one = 1", 1}, {"one <> 1", 0}, {"[one + 1] * {2 + one}", 6}, {"2one", 2}, {"2(one + 2)", 6},
      {"(one + 1)(one + 2)", 6}, {"one ? 4 : 5", 4}, {"one > 1 ? 4 : 5", 5}, {"one xor 1", 0}, {"one xor 0", 1},
      {"one nand 1", 0}, {"0 nor one - 1", 1}, {"true + true + false", 2}, {"2 ^ 3 ^ 2", 512}});
}
// clang-format on

TEST_F(Expressions, PropertiesAreReadAsTheyAreNow) {
  box("a", 1, 2, 3, 4).velocity(5, 6).acceleration(7, 8).heading(9).onKey("k", "<die/>");
  expect("a.x == 1; a.y == 2; a.width == 3; a.height == 4; a.vx == 5; a.vy == 6; a.ax == 7; a.ay == 8");
  expect("a.heading == 9; a.alive == 1; a.grounded == 0");
  after("wait 1; tap k", "a.x == 13; a.y == 16; a.vx == 12; a.vy == 14; a.alive == 0");
}

TEST_F(Expressions, ANameThatAnExpressionCannotReadIsNotSuggested) {
  global("high", 1);
  global("high-score", 0);
  box("a", "high-score");
  expectRefused("an expression cannot read a name like 'high-score'");
}

}  // namespace
}  // namespace xge::test
