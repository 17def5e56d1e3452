#include "arena/bout.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "base/files.hpp"

namespace xge::test::arena {
namespace {

constexpr std::string_view hall = R"(
  <row>X#######################################X</row>
  <row>X.......................................X</row>
  <row>X.......................................X</row>
  <row>X.......................................X</row>
  <row>X.s..s..s..s..s..s..s..s..s.s....s....s.X</row>
  <row>X#############################T#####_###X</row>
  <row>X.............................H.....|...X</row>
  <row>X.............................H.....|...X</row>
  <row>X.............................H.....|...X</row>
  <row>X.............................H.....|...X</row>
  <row>X#######################################X</row>)";

/// Replaces the text from the first `from` to the end of the next `to`.
void replace(std::string& text, std::string_view from, std::string_view to, std::string_view with) {
  const std::size_t start = text.find(from);
  text.replace(start, text.find(to, start) + to.size() - start, with);
}

Game load(bool inHall) {
  Files files{{"stagehand.xml", readFile(XGE_SOURCE_DIR "/tests/arena/stagehand.xml")}};
  for (const auto& part : std::filesystem::directory_iterator(XGE_SOURCE_DIR "/games/arena")) {
    files["arena/" + part.path().filename().string()] = readFile(part.path());
  }
  if (inHall) replace(files.at("arena/world.xml"), "<maze>", "</maze>", hall);
  std::string xml = readFile(XGE_SOURCE_DIR "/games/arena.xml");
  xml.insert(xml.find("<include"), "<include file='stagehand.xml'/>");
  return gameFromText(xml, files);
}

const Game& inMazes() {
  static const Game game = load(false);
  return game;
}

const Game& inHall() {
  static const Game game = load(true);
  return game;
}

}  // namespace

Bout::Bout(std::uint64_t seed) : Bout(inMazes(), seed) {}

Bout::Bout(const Game& game, std::uint64_t seed) : PlayedGame(game, seed) {}

void Bout::begin(Style style, int players) {
  play(fmt::format("set style {}; set players {}; tap enter", static_cast<int>(style), players));
  awaitLevel();
}

void Bout::await(std::string_view expression, int frames) {
  const Query query = world().compile(expression);
  for (int frame = 0; frame < frames && world().evaluate(query) == 0; ++frame) play("wait 1");
  EXPECT_NE(world().evaluate(query), 0) << "'" << expression << "' by frame " << world().frame();
}

void Bout::setBody(std::string_view driver, std::string_view variable, double value) {
  for (std::size_t index = 0; index < world().objectCount(); ++index) {
    const ObjectInfo object = world().object(index);
    for (const LinkInfo& link : object.links) {
      if (object.name == driver && link.name == "body") {
        world().set(fmt::format("{}.{}", link.object, variable), value);
        return;
      }
    }
  }
  FAIL() << "no driver is named " << driver;
}

void Bout::cue(Cue job, Who who, int what, double x, double y) {
  world().set("stagehand.cue", static_cast<int>(job));
  world().set("stagehand.who", static_cast<int>(who));
  world().set("stagehand.what", what);
  world().set("stagehand.toX", x);
  world().set("stagehand.toY", y);
  play("wait 1");
}

void Bout::move(Who who, double x, double y) { cue(Cue::move, who, 0, x, y); }

void Bout::embody(Who who, Kind kind, double x, double y) {
  cue(Cue::embody, who, static_cast<int>(kind), x, y);
}

void Bout::hurt(Who who, int blow) { cue(Cue::hurt, who, blow); }

void Bout::knockOutEnemies() {
  for (int index = 0; index < 10; ++index) {
    knockOut(static_cast<Who>(static_cast<int>(Who::firstEnemy) + index));
  }
}

void Bout::transform(Who who) { cue(Cue::transform, who); }

void Bout::enlist() { cue(Cue::enlist); }

void Bout::lay(Thing thing, double x, double y) { cue(Cue::lay, Who::one, static_cast<int>(thing), x, y); }

void Bout::give(Who who, Thing thing) {
  const std::string body = who == Who::one ? "one.body" : "two.body";
  const double x = value(body + ".x");
  const double y = value(body + ".y");
  lay(thing, x - 6, y - 6);
  // What is at rest touches nothing.
  move(who, x, y - 0.5);
}

void Bout::clearThings() { cue(Cue::clear); }

void Bout::passLevel() {
  cue(Cue::pass);
  awaitLevel();
}

void Bout::awaitLevel() {
  await("is(referee, furnishing)", 200);
  play("wait 2");
}

Yard::Yard(std::uint64_t seed) : Bout(inHall(), seed) {
  begin(Style::training, 2);
  clearThings();
  play("set two.side 2");
  embody(Who::one, Kind::ranger, 300, ground);
  embody(Who::two, Kind::ranger, 1000, ground);
}

}  // namespace xge::test::arena
