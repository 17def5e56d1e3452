#include "xge/environments.hpp"

#include <gmock/gmock.h>

#include <random>

#include "support/game_text.hpp"
#include "support/shipped_games.hpp"
#include "xge/playthrough.hpp"
#include "xge/solver.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

enum Choice : std::uint8_t { wait, walk, press, walkAndPress, aim };

/// D walks, and each press of Space counts. It is won at x = 20, and lost after five presses.
Game corridor(const std::string& endings = "<won state='won' /><lost>presses atleast 5</lost>") {
  GameText text;
  text.global("presses", 0);
  text.global("aimed", 0);
  text.box("walker").onKey("d", move("right", 2));
  text.first().key("enter", set("presses", 0)).key("space", inc("presses") + set("aimed", "mouse.x"));
  text.first().condition("", when("walker.x atleast 20") + "<goto state='won' />");
  text.state("won");
  std::string xml = text.xml();
  xml.insert(xml.find("</game>"),
             R"(<agent><start><tap button='enter' /><wait>3</wait></start><action name='wait' />
    <action name='walk' hold='d' /><action name='press' tap='space' /><action name='both' hold='d' tap='space' />
    <action name='aim' tap='space'><point><x>mouse.x + 10.5</x><y>0</y></point></action>
    <reward>walker.x + 100 * presses</reward>)" +
                 endings + "<observe>presses</observe></agent>");
  LoadResult result = loadGame(xml, "corridor.xml", *memoryAssets());
  if (!result.game) throw Error(result.diagnostics);
  return *result.game;
}

/// Environments, and the room for what they give.
struct Gym {
  explicit Gym(const Game& game, const EnvironmentOptions& options = {}, std::size_t count = 1)
      : all(game, agentsOf(game), count, options),
        rewards(count * all.agents().size()),
        results(rewards.size()) {
    for (std::size_t agent = 0; agent < all.agents().size(); ++agent) {
      seen.emplace_back(count * all.shape(agent).front());
    }
    for (std::vector<float>& each : seen) room.push_back(std::as_writable_bytes(std::span(each)));
    all.reset({}, room);
  }

  double step(const std::vector<std::int64_t>& actions) {
    all.step(actions, room, rewards, results);
    return rewards.front();
  }
  double value(const char* expression) const {
    return all.world(0).evaluate(all.world(0).compile(expression));
  }

  Environments all;
  std::vector<double> rewards;
  std::vector<Result> results;
  std::vector<std::vector<float>> seen;
  std::vector<std::span<std::byte>> room;
};

Playthrough playedOut(const Game& game, const Script& script) {
  Playthrough playthrough(game, parseScript(toText(script), "episode.play"), {});
  while (playthrough.scriptIsPlaying()) playthrough.step();
  return playthrough;
}

TEST(Environments, HeldKeysStayDownAndTappedOnesArePressedOnceAStep) {
  Gym gym(corridor(), {.frameSkip = 3});
  EXPECT_EQ(gym.all.world(0).frame(), 5);
  EXPECT_EQ(gym.step({walk}), 6);
  EXPECT_EQ(gym.step({walkAndPress}), 106);
  EXPECT_EQ(gym.step({press}), 100);
  EXPECT_EQ(gym.step({wait}), 0);
  EXPECT_THAT(gym.seen[0], ElementsAre(12, 0, 0, 0, 10, 10, 0, 1, 2));
  gym.step({aim});
  gym.step({aim});
  EXPECT_EQ(gym.value("aimed"), 220);
}

TEST(Environments, AnEpisodeEndsOnItsOwnFrameAndIsThenRefusedOrRestarted) {
  Gym gym(corridor(), {.frameSkip = 100});
  EXPECT_EQ(gym.step({walk}), 20);
  EXPECT_EQ(gym.results[0], Result::won);
  EXPECT_EQ(gym.all.world(0).frame(), 15);
  EXPECT_THAT([&] { gym.step({wait}); }, ThrowsMessage<Error>(HasSubstr("has ended")));

  Gym restarting(corridor(), {.restartsItself = true});
  for (int step = 0; step < 5; ++step) restarting.step({press});
  EXPECT_EQ(restarting.results[0], Result::lost);
  EXPECT_EQ(restarting.step({press}), 0);
  EXPECT_EQ(restarting.results[0], Result::playing);
  EXPECT_EQ(restarting.value("presses"), 0);
}

TEST(Environments, TheTimeLimitCutsShortOnlyWhatHasNotEnded) {
  Gym gym(corridor(), {.frameSkip = 7, .mostFrames = 10}, 2);
  gym.step({wait, walk});
  gym.step({walk, walk});
  EXPECT_THAT(gym.results, ElementsAre(Result::cutShort, Result::won));
  EXPECT_THAT(gym.rewards, ElementsAre(6, 6));
}

TEST(Environments, AStickyActionLastsAsLongAsItsChanceSays) {
  constexpr std::size_t count = 4000;
  Gym gym(corridor(), {.frameSkip = 2, .stickiness = 0.25}, count);
  gym.step(std::vector<std::int64_t>(count, walk));
  const auto share = [&](double reward) {
    return static_cast<double>(std::ranges::count(gym.rewards, reward)) / count;
  };
  EXPECT_NEAR(share(4), 0.75, 0.03);
  EXPECT_NEAR(share(2), 0.25 * 0.75, 0.03);
  EXPECT_NEAR(share(0), 0.25 * 0.25, 0.02);
}

TEST(Environments, AWrongCallChangesNothing) {
  Gym gym(corridor(), {}, 2);
  EXPECT_THAT(
      [&] {
        gym.step({walk, 5});
      },
      ThrowsMessage<Error>(HasSubstr("in environment 1, 5 is no action")));
  EXPECT_THROW(gym.step({walk, -1}), Error);
  EXPECT_THROW(gym.step({walk}), Error);
  EXPECT_THROW(gym.all.observe({}), Error);
  EXPECT_THROW(gym.all.snapshot(2), Error);
  Snapshot damaged = gym.all.snapshot(0);
  damaged.progress.agents[0].action = 5;
  EXPECT_THROW(gym.all.restore(0, damaged), Error);
  EXPECT_THROW(gym.all.restore(0, Gym(corridor()).all.snapshot(0)), Error);
  EXPECT_EQ(gym.value("walker.x"), 0);
  EXPECT_EQ(gym.step({walk, walk}), 2);
}

TEST(Environments, AScriptHasWhatLedToARestoredWorldAndTheValuesThatWereSet) {
  const Game game = corridor();
  Gym gym(game, {.frameSkip = 2, .records = true});
  gym.step({walkAndPress});
  gym.all.set(0, "presses", 3);
  const Snapshot fork = gym.all.snapshot(0);
  gym.step({walk});
  gym.all.restore(0, fork);
  EXPECT_EQ(gym.step({aim}), 100);
  const Playthrough replay = playedOut(game, gym.all.script(0));
  EXPECT_FALSE(replay.failed());
  EXPECT_EQ(replay.world().hash(), gym.all.world(0).hash());
  EXPECT_THAT([&] { Gym(game).all.script(0); }, ThrowsMessage<Error>(HasSubstr("recording is off")));
}

TEST(Environments, ARecordingThatGrowsTooLongIsDropped) {
  Recording recording;
  for (std::size_t count = 0; count < Recording::longest; ++count) recording.add({});
  EXPECT_FALSE(recording.isLost());
  recording.add({});
  EXPECT_TRUE(recording.isLost() && recording.happenings().empty());
}

TEST(Environments, EveryShippedGameHasAgentsWhoseActionsCountOnAnyNumberOfThreads) {
  for (const auto& file : everyShippedGame()) {
    SCOPED_TRACE(file);
    const Game game = loadGame(file).game.value();
    const std::vector<Agent> agents = agentsOf(game);
    for (const Agent& agent : agents) EXPECT_FALSE(agent.reward.empty() || agent.endings.empty());
    const auto hashAfterPlay = [&](std::size_t threads, bool isIdle) {
      Gym gym(game, {.frameSkip = 8, .stickiness = 0.25, .restartsItself = true, .batch = {threads}}, 2);
      std::mt19937 draws(1);  // NOLINT(*-msc32-c,*-msc51-cpp): the same actions on every run
      std::vector<std::int64_t> actions(gym.rewards.size());
      for (int step = 0; step < 40; ++step) {
        for (std::size_t each = 0; each < actions.size() && !isIdle; ++each) {
          actions[each] = static_cast<std::int64_t>(draws() % agents[each % agents.size()].actions.size());
        }
        gym.step(actions);
      }
      return gym.all.world(0).hash() ^ gym.all.world(1).hash() * 3;
    };
    const std::uint64_t hash = hashAfterPlay(1, false);
    EXPECT_EQ(hashAfterPlay(2, false), hash);
    EXPECT_NE(hashAfterPlay(1, true), hash);
  }
}

TEST(Agents, AGameWithNoneHasAnActionForEachKeyThatDoesSomethingOfItsOwn) {
  GameText text;
  text.global("count", 0);
  text.box("thing");
  text.first().key("a left pad.left", inc("count")).key("space", inc("count", 2));
  text.state("other").key("left", inc("count"));
  const Agent agent = agentsOf(loadGame(text.xml(), "game.xml", *memoryAssets()).game.value()).at(0);
  std::vector<std::string> names;
  for (const Agent::Action& action : agent.actions) names.push_back(action.name);
  EXPECT_THAT(names, ElementsAre("wait", "a", "left", "space"));
}

TEST(SolvingAsAnAgent, FindsAWinAndGivesItsReward) {
  const Game game = corridor();
  const BestEpisode best = solveAs(game, agentsOf(game).front(), {.seconds = 1e6, .mostFrames = 100'000});
  const Playthrough replay = playedOut(game, best.script);
  EXPECT_TRUE(best.isWon);
  EXPECT_FALSE(replay.failed());
  EXPECT_EQ(replay.world().state(), 1);
  EXPECT_EQ(best.reward, replay.world().evaluate(replay.world().compile("20 + 100 * presses")));
}

TEST(SolvingAsAnAgent, WithNoWinEarnsTheMostThatOneEpisodeAndItsActionsAllow) {
  const Game game = corridor("<over>presses atleast 5 or walker.x atleast 10</over>");
  const auto bestOn = [&](int threads) {
    return solveAs(game, agentsOf(game).front(), {.seconds = 1e6, .mostFrames = 30'000, .threads = threads});
  };
  const BestEpisode best = bestOn(1);
  EXPECT_FALSE(best.isWon);
  EXPECT_EQ(best.reward, 510);
  EXPECT_FALSE(playedOut(game, best.script).failed());
  EXPECT_EQ(toText(bestOn(2).script), toText(best.script));
}

}  // namespace
}  // namespace xge::test
