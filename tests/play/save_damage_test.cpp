#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/dice.hpp"
#include "engine/scene_count.hpp"
#include "play/save/envelope.hpp"
#include "play/saved_games.hpp"
#include "sim/world_view.hpp"
#include "xge/painter.hpp"

namespace xge::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

/// With a checksum that fits, so that the checks behind it are reached.
std::string sealed(Json save) {
  save["checksum"] = "";
  nlohmann::json values;
  save["checksum"] = hashText(save::readEnvelope(save.dump(), values).checksum);
  return save.dump();
}

std::string with(const std::string& place, const Json& value, const std::string& text = fixture()) {
  Json save = Json::parse(text);
  save[Json::json_pointer(place)] = value;
  return sealed(save);
}

TEST(DamagedSave, EditorsDoNoHarm) {
  const Game game = fair();
  const std::string text = fixture();
  std::string wide = "\xFF\xFE";
  for (const char each : text) wide += {each, '\0'};
  for (const std::string& variant :
       {edited(text, {{"\n", "\r\n"}}), "\xEF\xBB\xBF" + text + "\n\n", wide, Json::parse(text).dump(),
        Json::parse(text).dump(1, '\t'), edited(text, {{".0,", ","}, {"Fair", "\\u0046air"}})}) {
    EXPECT_EQ(parseSave(game, variant, "").world.hash(), parseSave(game, text, "").world.hash());
  }
}

TEST(DamagedSave, EveryCutAndEveryChangedByteIsNoticed) {
  const Game game = fair();
  const std::string text = fixture();
  const auto stride = static_cast<std::size_t>(std::max(8 / scenesToTry(8), 1));
  for (std::size_t place = 0; place < text.rfind('}'); place += stride) {
    ASSERT_THAT(refusalOf(game, text.substr(0, place)), HasSubstr("damaged")) << place;
    std::string changed = text;
    changed[place] ^= 1;
    // The last of 17 digits may spell the same number.
    if (Json::parse(changed, nullptr, false) == Json::parse(text)) continue;
    ASSERT_THAT(refusalOf(game, changed), HasSubstr("damaged")) << place;
  }
}

TEST(DamagedSave, ARefusalNamesTheCause) {
  const Game game = fair();
  const Json tie{{"holder", "sword"}, {"x", 0}, {"y", 0}};
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "it is empty"},
      {"<game />", "this is not a save"},
      {fixture().substr(0, 500), "it ends too soon"},
      {fixture() + '\0', "zero byte"},
      {std::string(1'000'000, '['), "nested more than 16 deep"},
      {std::string(limits::fileBytes + 1, ' '), "limit of 64 MiB"},
      {with("/version", 3), "version 3 of the format, from a newer xge; this one reads up to version 2"},
      {with("/version", 0), "no known version"},
      {with("/objects/hero/x", 2e9), "'objects' > 'hero' > 'x' is 2000000000, which is not from"},
      {with("/objects/ship/heading", 360), "'heading' is 360"},
      {with("/objects/hero/wings", 2), "'wings' is no part of the format"},
      {with("/globals/variables/score", nullptr), "'score' is not a number"},
      {with("/stack", Json::array()), "from 1 to 256 states"},
      {with("/stack", std::vector<std::string>(257, "playing")), "from 1 to 256 states"},
      {with("/objects/sword/tie", tie), "'sword' is attached in a circle"},
      {with("/objects/sparks", Json::object()), "both 'sparks.1'"},
      {with("/objects/bricks.16.1", Json::object()), "its grid is 15 by 2"},
  };
  for (const auto& [save, cause] : cases) EXPECT_THAT(refusalOf(game, save), HasSubstr(cause));
}

TEST(DamagedSave, SoDoesOneOfItsMaps) {
  const Game game = cellar();
  const Json everything{{"tile", "o"}, {"runs", {0, limits::tiles}}};
  const std::vector<std::tuple<std::string, Json, std::string>> cases{
      {"/maps/cellar/emptied/0/runs", {1, 2, 3}, "'runs' has an odd number of lengths"},
      {"/maps/cellar/emptied/0/runs", {1, -2}, "'runs' is -2"},
      {"/maps/cellar/emptied/0/runs", {1, 0.5}, "is not a whole number"},
      {"/maps/cellar/emptied/0/runs", {4294967295U, 2}, "goes past the limit of 16000000 tiles"},
      {"/maps/cellar/emptied", {everything, everything}, "goes past the limit"},
      {"/maps/cellar/emptied/0/tile", 7, "'tile' is not a text"},
      {"/maps/cellar/columns", 0, "'columns' is 0"},
      {"/maps/hedge/draw", "-1", "'draw' is not a whole number"},
      {"/objects/press/waypoint", -1, "'waypoint' is -1"},
      {"/objects/cellar", {{"alive", false}}, "'cellar', which is a map"},
      {"/objects/cellar.coin", {{"alive", true}}, "needs the object 'cellar.coin'"},
      {"/globals/links/last", "cellar.coin", "needs the object 'cellar.coin'"},
  };
  for (const auto& [place, value, cause] : cases) {
    EXPECT_THAT(refusalOf(game, with(place, value, mapFixture())), HasSubstr(cause));
  }
}

void listPlaces(Json& value, std::vector<Json*>& places) {
  if (!value.is_structured()) return;
  for (Json& inner : value) {
    places.push_back(&inner);
    listPlaces(inner, places);
  }
}

void mutate(Json& save, Dice& dice) {
  std::vector<Json*> places;
  listPlaces(save, places);
  const auto any = [&]() -> Json& { return *places[dice.between(0, static_cast<int>(places.size()) - 1)]; };
  Json& place = any();
  Json other = any();
  for (int tries = 0; tries < 50 && other.type() != place.type(); ++tries) other = any();
  if (dice.oneIn(10)) {
    place = dice.among<Json>({nullptr, true, "", 1, Json::array(), Json::object()});
  } else if (place.is_number()) {
    place = dice.among({0.0, -1.0, 0.5, 65536.0, 1e9, -1e9, 4294967295.0, 1e308, 5e-324});
  } else if (place.is_boolean()) {
    place = place != true;
  } else if (place.is_array() && other.is_array()) {
    for (int times = dice.between(1, 9); times > 0; --times) {
      place.insert(place.end(), other.begin(), other.end());
    }
  } else if (place.is_object() && other.is_object()) {
    place.update(other);
  } else {
    place = other;
  }
}

void expectSound(const World& world) {
  const WorldView view = WorldView::reading(world);
  for (ObjectId id = 0; id < view.model->objectCount(); ++id) {
    EXPECT_TRUE(isWithinLimits(view.body(id).position) && isWithinLimits(view.body(id).velocity));
    if (const Motor* motor = view.motorOf(id)) {
      EXPECT_LE(2 * motor->holdCount, view.model->holdsOfMotor[view.model->objects[id].motor].size());
    }
  }
  for (const double value : std::span(view.variables, view.model->variableCount)) {
    EXPECT_TRUE(std::isfinite(value));
  }
}

void mangle(const Game& game, const std::string& whole) {
  const Json original = Json::parse(whole);
  Dice dice(1);
  KeyMasher masher(game, 1);
  Stepper stepper(game.start(0));
  Painter painter;
  const int rounds = 300 + scenesToTry(2700);
  int opened = 0;
  for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
    Json save = original;
    for (int count = dice.between(1, 3); count > 0; --count) mutate(save, dice);
    const std::string text = sealed(save);
    SCOPED_TRACE(text);
    std::optional<World> world;
    errorOf([&] { world = parseSave(game, text, "").world; });
    if (!world) continue;
    ++opened;
    expectSound(*world);
    painter.draw(*world);
    for (int frame = 0; frame < 30; ++frame) stepper.step(*world, masher.next(*world));
    expectSound(*world);
    // At a billion pixels a frame, what moves on cells passes the limit on a frame's work.
    if (world->halted() && text.find("1000000000") != std::string::npos) continue;
    EXPECT_EQ(parseSave(game, saveText(*world), "").world.hash(), world->hash());
  }
  EXPECT_GT(opened, rounds / 10);
  EXPECT_LT(opened, rounds - rounds / 10);
}

TEST(DamagedSave, AMangledOneIsRefusedOrGivesAWorldThatPlaysAndSaves) {
  mangle(fair(), fixture());
  mangle(cellar(), mapFixture());
}

}  // namespace
}  // namespace xge::test
