// Arena with every seat left to the machine.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "engine/scene_count.hpp"
#include "support/played_game.hpp"

namespace xge::test {
namespace {

constexpr int second = 60;
constexpr int framesBetweenLooks = 10;
constexpr int framesOfAGame = 50'000;
/// A body that keeps within this many pixels for so long, unhurt, is stuck.
constexpr double tether = 120;
constexpr int longestStay = 40 * second;
constexpr int longestLevel = 300 * second;

enum Style : std::uint8_t { levels = 1, missions, brawl, duel, longDuel };

const std::map<std::string, std::string> deeds{
    {"hunts", "is(enemies, hunting)"},
    {"flees", "is(enemies, fleeing)"},
    {"fetches a weapon", "remaining(enemies, it.body.weapon)"},
    {"climbs", "remaining(enemies, is(it.body, climbing))"},
    {"rides a lift",
     "remaining(enemies, it.body.grounded and touching(it.body, lifts) and at(it.body.middle, it.body.y - "
     "cell, hatch))"},
    {"follows as a pet", "is(pets, following)"},
    {"keeps a pet for the next level", "is(referee, furnishing) and remaining(pets, it.body.alive)"},
    {"keeps a weapon for the next level", "is(referee, furnishing) and one.body.weapon.alive"},
    {"fights another machine",
     "remaining(enemies, it.body.attacker and not it.body.attacker.number and not it.body.attacker.owner)"},
    {"is given a body that it cannot start in", "one.body.kind over pilot"},
    {"uses an item", "remaining(enemies, it.body.fastUntil over clock or it.body.unseenUntil over clock)"},
};

class Spectator {
public:
  Spectator(const Game& game, Style style, std::uint64_t seed)
      : game_(game), world_(game.start(seed)), stepper_(world_) {
    world_.set("style", style);
    world_.set("players", 0);
    for (const std::string name : {"one", "rival"}) follow(name);
    for (int index = 1; index <= 10; ++index) follow(fmt::format("enemies.{}", index));
    for (int index = 1; index <= 3; ++index) follow(fmt::format("pets.{}", index));
    for (const auto& [name, test] : deeds) deeds_[name] = world_.compile(test);
    stepper_.step(world_, std::array{press(*findControl("enter")), release(*findControl("enter"))});
  }

  /// Until the game ends or something is wrong. Gives how many frames it has played.
  int watch(int most, std::map<std::string, int>& seen) {
    const Query building = world_.compile("is(referee, furnishing)");
    int frame = 0;
    for (int begunAt = 0; frame < most && game_.states()[world_.state()].name != "won"; ++frame) {
      stepper_.step(world_);
      if (world_.evaluate(building) != 0) begunAt = frame;
      if (frame % framesBetweenLooks != 0 && begunAt != frame) continue;
      for (const auto& [name, test] : deeds_) seen[name] += world_.evaluate(test) != 0 ? 1 : 0;
      for (Track& track : tracks_) look(track, frame);
      EXPECT_LT(frame - begunAt, longestLevel) << "the level has not ended by frame " << world_.frame();
      EXPECT_EQ(textOf(stepper_.takeFaults()), "");
      if (testing::Test::HasFailure()) return most;
    }
    return frame;
  }

private:
  struct Track {
    std::string name;
    Query isBusy, x, y, health;
    double lastX = 0, lastY = 0, lastHealth = 0;
    int since = 0;
  };

  void follow(const std::string& name) {
    const auto query = [&](std::string_view text) {
      return world_.compile(fmt::format(fmt::runtime(text), name));
    };
    tracks_.push_back({name, query("{0}.alive and {0}.body.health over 0"), query("{}.body.x"),
                       query("{}.body.y"), query("{}.body.health")});
  }

  void look(Track& track, int frame) {
    const double x = world_.evaluate(track.x);
    const double y = world_.evaluate(track.y);
    const double health = world_.evaluate(track.health);
    const bool isBusy = world_.evaluate(track.isBusy) != 0;
    if (!isBusy || health < track.lastHealth || std::hypot(x - track.lastX, y - track.lastY) > tether) {
      track.lastX = x;
      track.lastY = y;
      track.since = frame;
    }
    track.lastHealth = health;
    EXPECT_LT(frame - track.since, longestStay)
        << track.name << " is stuck at " << x << ", " << y << " on frame " << world_.frame();
    EXPECT_TRUE(!isBusy || (x > 0 && x < 1968 && y > 0 && y < 1008))
        << track.name << " is outside the maze on frame " << world_.frame();
  }

  const Game& game_;
  World world_;
  Stepper stepper_;
  std::vector<Track> tracks_;
  std::map<std::string, Query> deeds_;
};

TEST(ArenaMinds, PlayAMillionFramesWithNoFaultAndNobodyStuck) {
  const Game game = loadGame(XGE_SOURCE_DIR "/games/arena.xml").game.value();
  const int framesOfAStyle = scenesToTry(200) * 1000;
  std::map<std::string, int> seen;
  std::uint64_t seed = 0;
  for (const Style style : {levels, missions, brawl, duel, longDuel}) {
    for (int left = framesOfAStyle; left > 0 && !HasFailure();) {
      SCOPED_TRACE(fmt::format("style {}, seed {}", static_cast<int>(style), ++seed));
      left -= Spectator(game, style, seed).watch(std::min(left, framesOfAGame), seen);
    }
  }
  // A short run need not come upon everything.
  if (HasFailure() || framesOfAStyle < framesOfAGame) return;
  for (const auto& [name, count] : seen) EXPECT_GT(count, 0) << "no mind " << name;
}

}  // namespace
}  // namespace xge::test
