#include "xge/features.hpp"

#include <gmock/gmock.h>

#include <set>

#include "play/small_games.hpp"
#include "support/shipped_games.hpp"
#include "xge/benchmark.hpp"
#include "xge/stepper.hpp"

namespace xge::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

const std::string collides = "<collisions><enabled>true</enabled></collisions>";

std::string wall(const std::string& name, const std::string& columns) {
  return "<object name='" + name + "' class='brick'><sprite><grid><columns>" + columns +
         "</columns><rows>1</rows><rectangle><width>4</width><height>4</height></rectangle></grid></sprite>"
         "<position><x>0</x><y>50</y></position>" +
         collides + "</object>";
}

/// K kills the ball and that cell of the wall. P goes to a state that shows only the ball.
Game courtGame(const std::string& columns = "3", const std::string& cell = "2",
               const std::string& more = "") {
  return gameOf(
      more + wall("wall", columns) + box("star", "<velocity><x>1</x><y>0</y></velocity>") +
          box("ball", "<velocity><x>2</x><y>0.5</y></velocity><heading>30</heading>" + collides) +
          box("sight", "<actions><action name='go'><move direction='down'>1</move></action></actions>"),
      "<state name='playing'><shows><show object='wall' /><show object='star' /><show object='ball' />"
      "<show object='sight' /></shows><inputs><input button='p'><push state='bare' /></input>"
      "<input button='k'><die object='ball' /><die object='wall." +
          cell +
          ".1' /></input></inputs></state>"
          "<state name='bare'><shows><show object='ball' /></shows></state>");
}

void tap(World& world, std::string_view key) {
  Stepper(world).step(world, std::array{press(findControl(key).value())});
}

/// Also checks that every float is written, and none beside them.
std::vector<float> written(const Features& features, const World& world) {
  constexpr float untouched = -12345;
  std::vector<float> room(features.size() + 2, untouched);
  features.write(world, std::span(room).subspan(1, features.size()));
  EXPECT_EQ(room.front(), untouched);
  EXPECT_EQ(room.back(), untouched);
  EXPECT_EQ(std::ranges::count(room, untouched), 2);
  return {room.begin() + 1, room.end() - 1};
}

std::vector<std::string> namesOf(std::span<const std::size_t> objects, const World& world) {
  std::vector<std::string> names;
  for (const std::size_t index : objects) names.push_back(world.object(index).name);
  return names;
}

TEST(Features, AreOfTheObjectsThatCollideOrHaveActions) {
  const World world = courtGame().start(0);
  const Features features(world);
  EXPECT_THAT(namesOf(features.rows(), world), ElementsAre("ball", "sight"));
  EXPECT_THAT(namesOf(features.flags(), world), ElementsAre("wall.1.1", "wall.2.1", "wall.3.1"));
  EXPECT_EQ(features.size(), 2 * 8 + 3U);
}

TEST(Features, FollowThePlay) {
  World world = courtGame().start(0);
  const Features features(world, {"ball", "wall"});
  EXPECT_THAT(written(features, world), ElementsAre(0, 0, 2, 0.5, 10, 10, 30, 1, 1, 1, 1));
  World bare = world;
  tap(bare, "p");
  EXPECT_THAT(written(features, bare), ElementsAre(2, 0.5, 2, 0.5, 10, 10, 30, 1, 0, 0, 0));
  tap(world, "k");
  EXPECT_THAT(written(features, world), ElementsAre(0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1));
}

TEST(Features, GiveEachFixedObjectItsOwnFlagWhereverItLiesInAWord) {
  for (const int columns : {2, 7, 8, 9, 60, 61, 62, 69, 125, 200}) {
    for (const int cell : std::set{1, columns / 2, columns - 1, columns}) {
      World world = courtGame(std::to_string(columns), std::to_string(cell)).start(0);
      tap(world, "k");
      std::vector<float> expected(columns, 1);
      expected[cell - 1] = 0;
      EXPECT_EQ(written(Features(world, {"wall"}), world), expected) << cell << " of " << columns;
    }
  }
}

TEST(Features, CanBeChosenByNameOrClassAndComeOnceInObjectOrder) {
  const World world = courtGame().start(0);
  const Features named(world, {"ball", "wall.3.1", "star", "ball"});
  EXPECT_THAT(namesOf(named.rows(), world), ElementsAre("star", "ball"));
  EXPECT_THAT(namesOf(named.flags(), world), ElementsAre("wall.3.1"));
  EXPECT_EQ(Features(world, {"brick", "wall.2.1"}).size(), 3U);
  EXPECT_THAT(written(Features(world, {}), world), IsEmpty());
}

TEST(Features, RefuseNamesThatGiveNoObject) {
  const World world =
      courtGame("3", "2",
                "<map name='yard'><cell>8</cell><legend><tile char='#' class='turf' /></legend>"
                "<row>##</row></map>")
          .start(0);
  for (const auto& [name, problem] :
       {std::pair{"bal", "no object or class is named 'bal'; did you mean 'ball'?"},
        {"wall.4.1", "'wall' has no cell 4.1"},
        {"yard", "only objects have features"},
        {"turf", "only objects have features"}}) {
    const std::vector<std::string> names{name};
    EXPECT_THAT([&] { return Features(world, names); }, ThrowsMessage<Error>(HasSubstr(problem)));
  }
  EXPECT_EQ(Features(world).size(), 2 * 8 + 3U);
}

TEST(Features, RefuseTheWrongRoomAndAnotherGame) {
  const World world = courtGame().start(0);
  const Features features(world);
  std::vector<float> out(20, 7);
  EXPECT_THAT([&] { features.write(world, out); },
              ThrowsMessage<Error>(HasSubstr("are 19 floats, but were given room for 20")));
  out.pop_back();
  EXPECT_THAT([&] { features.write(walkingGame().start(0), out); },
              ThrowsMessage<Error>(HasSubstr("another game")));
  EXPECT_THAT(out, Each(7));
}

TEST(Features, ServeEverySeedOfAGameThatTheSeedShapesUnlessAChosenGridChanges) {
  const Game game = courtGame("3", "2", wall("hedge", "<random min='2' max='90' />"));
  const World first = game.start(0);
  World other = game.start(1);
  ASSERT_NE(first.objectCount(), other.objectCount());
  const Features features(first, {"ball", "wall"});
  EXPECT_THAT(written(features, other), ElementsAre(0, 0, 2, 0.5, 10, 10, 30, 1, 1, 1, 1));
  tap(other, "k");
  EXPECT_THAT(written(features, other), ElementsAre(0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1));
  EXPECT_THAT([&] { written(Features(first), other); }, ThrowsMessage<Error>(HasSubstr("the grid 'hedge'")));
}

TEST(Features, GiveEachSeedsOwnSizeWhereItChangesNoNumbering) {
  const Game game = gameOf(
      "<object name='moon'><sprite><circle><radius><random min='2' max='90' /></radius></circle></sprite>"
      "<position><x>0</x><y>0</y></position><velocity><x>1</x><y>0</y></velocity></object>",
      "<state name='night'><shows><show object='moon' /></shows></state>");
  const Features features(game.start(0), {"moon"});
  const World other = game.start(1);
  const auto side = static_cast<float>(other.evaluate(other.compile("moon.width")));
  EXPECT_NE(written(features, game.start(0))[4], side);
  EXPECT_THAT(written(features, other), ElementsAre(0, 0, 1, 0, side, side, 0, 1));
}

TEST(Features, AgreeWithTheObjectsOfEveryShippedGame) {
  for (const std::filesystem::path& file : everyShippedGame()) {
    SCOPED_TRACE(file.string());
    RandomPlayer player(loadGame(file).game.value());
    const Features features(player.world());
    std::vector<float> out(features.size());
    player.play(200, features, out);
    EXPECT_EQ(out, written(features, player.world()));

    int present = 0;
    std::span<const float> rest = out;
    for (const std::size_t index : features.rows()) {
      const std::vector<float> row(rest.begin(), rest.begin() + 8);
      rest = rest.subspan(8);
      if (row.back() == 0) continue;
      const ObjectInfo it = player.world().object(index);
      const std::array<double, 8> exact{it.x,     it.y,      it.vx,      it.vy,
                                        it.width, it.height, it.heading, it.alive ? 1.0 : 0.0};
      EXPECT_EQ(row, std::vector<float>(exact.begin(), exact.end())) << it.name;
      ++present;
    }
    EXPECT_GT(present, 0);
  }
}

}  // namespace
}  // namespace xge::test
