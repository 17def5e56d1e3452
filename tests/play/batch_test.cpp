#include "xge/batch.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

#include <atomic>
#include <set>

#include "engine/dice.hpp"
#include "play/random_batch.hpp"
#include "play/small_games.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Inputs = std::vector<std::vector<Input>>;

Game fromFile(const std::string& path) { return loadGame(XGE_SOURCE_DIR "/" + path).game.value(); }

std::vector<Input> tap(std::string_view key) {
  const Control control = findControl(key).value();
  return {press(control), release(control)};
}

std::vector<std::uint64_t> hashesOf(const Batch& batch) {
  std::vector<std::uint64_t> hashes;
  for (std::size_t index = 0; index < batch.size(); ++index) hashes.push_back(batch.world(index).hash());
  return hashes;
}

/// A gives a warning about line 2, B one about line 3, and H halts the world.
Game faultyGame() {
  return gameOf(box("a", "<actions><action name='loop'><trigger action='loop' /></action></actions>"),
                "<state name='only'><shows><show object='a' /></shows><inputs>\n"
                "<input button='a'><inc variable='state'>1 / (speed - 2)</inc></input>\n"
                "<input button='b'><inc variable='state'>2 / (speed - 2)</inc></input>\n"
                "<input button='h'><trigger object='a' action='loop' /></input></inputs></state>");
}

/// The seed chooses how many balls there are, and how large.
Game gameShapedBySeed() {
  return gameOf(
      "<object name='balls'><sprite><grid><columns>floor(2 + 6 * luck)</columns><rows>1</rows>"
      "<circle><radius><random min='2' max='9' /></radius></circle></grid></sprite>"
      "<position><x>20</x><y>40</y></position><velocity><x>-3</x><y><random min='-3' max='3' "
      "/></y></velocity>"
      "<collisions><enabled>true</enabled><collision edge='all'><bounce /></collision>"
      "<collision><bounce /></collision></collisions></object>",
      "<state name='only'><shows><show object='balls' /></shows></state>");
}

std::vector<std::string> faultsOf(Batch& batch) {
  std::vector<std::string> lines;
  for (const auto& [world, fault] : batch.takeFaults()) {
    const bool isHalt = fault.severity == Severity::error;
    lines.push_back(fmt::format("{}: {}", world, isHalt ? "halt" : fmt::format("line {}", fault.line)));
  }
  return lines;
}

class Batches : public testing::TestWithParam<std::size_t> {
protected:
  static BatchOptions options() { return {.threads = GetParam()}; }

  /// Some worlds start afresh on the way, and the steps are of one frame and of several.
  static void expectSameAsAlone(const Game& game) {
    constexpr std::size_t count = 23;
    Batch batch(game, count, 5, options());
    ASSERT_EQ(batch.threads(), GetParam());
    std::vector<World> alone;
    std::vector<Stepper> steppers;
    std::vector<KeyMasher> keys;
    for (std::size_t index = 0; index < count; ++index) {
      steppers.emplace_back(alone.emplace_back(game.start(5 + index)));
      keys.emplace_back(game, index);
    }
    Inputs inputs(count);
    for (std::uint64_t round = 0; round < 150; ++round) {
      const std::uint64_t frames = 1 + round % 3;
      for (std::size_t index = 0; index < count; ++index) {
        inputs[index] = keys[index].next(alone[index]);
        steppers[index].step(alone[index], inputs[index]);
        for (std::uint64_t frame = 1; frame < frames; ++frame) steppers[index].step(alone[index]);
      }
      std::vector<std::uint64_t> hashes(count);
      std::vector<std::vector<std::uint32_t>> sounds(count);
      const auto restarts = [&](std::size_t index) { return index % 4 == 0 && round == 40 + index; };
      batch.step(inputs, frames, [&](Batch::Turn& turn) {
        hashes[turn.index()] = turn.world().hash();
        sounds[turn.index()].assign(turn.sounds().begin(), turn.sounds().end());
        if (restarts(turn.index())) turn.reset(round);
      });
      for (std::size_t index = 0; index < count; ++index) {
        ASSERT_EQ(hashes[index], alone[index].hash()) << "world " << index << ", round " << round;
        ASSERT_EQ(batch.touches(index), steppers[index].touches());
        ASSERT_TRUE(std::ranges::equal(sounds[index], steppers[index].sounds()));
        if (restarts(index)) alone[index] = game.start(round);
      }
    }
    EXPECT_GT(batch.touches(), 0U);
  }

private:
  /// So that there really are seven threads, however few the cores.
  tbb::global_control allowance_{tbb::global_control::max_allowed_parallelism, 7};
};

INSTANTIATE_TEST_SUITE_P(Threads, Batches, testing::Values(1, 2, 7), testing::PrintToStringParamName());

TEST_P(Batches, PlayEachWorldAsItWouldPlayAlone) {
  for (const char* path : {"bench/live/breakout.xml", "bench/worlds/meadow.xml", "bench/worlds/mazechase.xml",
                           "bench/worlds/arena.xml"}) {
    SCOPED_TRACE(path);
    expectSameAsAlone(fromFile(path));
  }
}

TEST_P(Batches, PlayWorldsThatTheirSeedsShapeDifferently) {
  const Game game = gameShapedBySeed();
  std::set<std::size_t> counts;
  for (std::uint64_t seed = 5; seed < 28; ++seed) counts.insert(game.start(seed).objectCount());
  ASSERT_GT(counts.size(), 2U);
  expectSameAsAlone(game);
}

TEST_P(Batches, GiveEachWarningOnceByCallThenWorldThenAsTheyHappened) {
  Batch batch(faultyGame(), 200, 0, options());
  Inputs inputs(200);
  for (std::size_t index = 150; index < 200; ++index) inputs[index] = tap("b");
  batch.step(inputs);
  inputs.assign(200, tap("b"));
  for (std::size_t index = 90; index < 200; ++index) inputs[index] = tap("a");
  inputs[20] = inputs[170] = tap("h");
  batch.step(inputs);
  EXPECT_THAT(faultsOf(batch), ElementsAre("150: line 3", "20: halt", "90: line 2", "170: halt"));
  batch.step(inputs);
  EXPECT_THAT(faultsOf(batch), ElementsAre());

  Batch other(faultyGame(), 200, 0, options());
  other.forEach([](Batch::Turn& turn) {
    turn.step(tap(turn.index() == 0 ? "b" : "a"));
    turn.step(tap("a"));
  });
  EXPECT_THAT(faultsOf(other), ElementsAre("0: line 3", "0: line 2"));
}

TEST_P(Batches, GoOnRoundAHaltedWorldUntilItIsReset) {
  Batch batch(faultyGame(), 30, 0, options());
  Inputs inputs(30);
  inputs[4] = tap("h");
  batch.step(inputs, 3);
  batch.step(inputs, 3);
  for (std::size_t index = 0; index < 30; ++index) {
    EXPECT_EQ(batch.world(index).halted(), index == 4);
    EXPECT_EQ(batch.world(index).frame(), index == 4 ? 1U : 6U);
  }
  batch.reset(4, 99);
  EXPECT_FALSE(batch.world(4).halted());
  EXPECT_THAT(faultsOf(batch), ElementsAre("4: halt"));
  batch.step(inputs);
  EXPECT_THAT(faultsOf(batch), ElementsAre("4: halt"));
}

TEST_P(Batches, GiveEveryTurnAndThenThrowWhatTheLowestWorldThrew) {
  Batch batch(walkingGame(), 100, 0, options());
  const auto step = [&] {
    batch.step(Inputs(100), 1, [](Batch::Turn& turn) {
      if (turn.index() % 10 == 7) throw std::logic_error(fmt::format("<{}>", turn.index()));
    });
  };
  EXPECT_THAT(step, ThrowsMessage<std::logic_error>("<7>"));
  batch.step(Inputs(100));
  for (std::size_t index = 0; index < 100; ++index) EXPECT_EQ(batch.world(index).frame(), 2U);
}

TEST_P(Batches, NeverGiveTwoTurnsOneThreadNumberAtOnce) {
  Batch batch(walkingGame(), 300, 0, options());
  std::vector<std::atomic<int>> users(batch.threads());
  std::atomic<int> clashes = 0;
  batch.forEach([&](Batch::Turn& turn) {
    clashes += users.at(turn.thread())++;
    tbb::parallel_for(0, 50, [&](int /*unused*/) { turn.world().hash(); });
    --users[turn.thread()];
  });
  EXPECT_EQ(clashes, 0);
}

TEST_P(Batches, ArePlayedAtRandomAlikeHoweverTheWorkIsSharedOut) {
  const Game game = fromFile("bench/games/frogger.xml");
  RandomBatch plain(game, {.worlds = 20, .threads = 1}, 3);
  RandomBatch shared(game, {.worlds = 20, .threads = GetParam(), .framesPerTurn = 7}, 3);
  RandomPlayer single(game, 3);
  plain.play(3000);
  shared.play(3000);
  single.play(3000);
  std::set<std::uint64_t> hashes;
  for (std::size_t index = 0; index < 20; ++index) {
    EXPECT_EQ(shared.world(index).hash(), plain.world(index).hash());
    hashes.insert(shared.world(index).hash());
  }
  EXPECT_EQ(hashes.size(), 20U);
  EXPECT_EQ(shared.world(0).hash(), single.world().hash());
  EXPECT_EQ(shared.tally().frames, 60'000U);
  EXPECT_EQ(shared.tally().touches, plain.tally().touches);
  EXPECT_GT(shared.tally().framesInPlay, 59'000U);
}

TEST(Batch, ChangesOneWorldAndLeavesTheRest) {
  const Game game = walkingGame();
  const std::vector starts{game.start(1), game.start(2)};
  Batch batch(game, 5, starts);
  batch.reset(1, 8);
  batch.forOne(2, [](Batch::Turn& turn) { turn.set("speed", 9); });
  batch.replace(3, batch.world(2));
  World faster = starts[0];
  faster.set("speed", 9);
  EXPECT_THAT(hashesOf(batch), ElementsAre(starts[0].hash(), game.start(8).hash(), faster.hash(),
                                           faster.hash(), starts[0].hash()));
}

TEST(Batch, RefusesWrongCallsAndChangesNothing) {
  const Game game = walkingGame();
  Batch batch(game, 3);
  const auto before = hashesOf(batch);
  const auto refused = [](const char* words) { return ThrowsMessage<Error>(HasSubstr(words)); };
  const std::vector strangers{walkingGame().start(0)};
  EXPECT_THAT([&] { batch.step(Inputs(2, tap("p"))); }, refused("for each world: 3, not 2"));
  EXPECT_THAT([&] { batch.step(Inputs(3, tap("p")), 0); }, refused("at least one frame"));
  EXPECT_THAT([&] { batch.world(3); }, refused("no world 3"));
  EXPECT_THAT([&] { batch.touches(3); }, refused("no world 3"));
  EXPECT_THAT([&] { batch.reset(3, 0); }, refused("from 0 to 2"));
  EXPECT_THAT([&] { batch.replace(0, strangers[0]); }, refused("not of the batch's game"));
  EXPECT_THAT([&] { batch.forEach([&](Batch::Turn&) { batch.reset(0, 7); }); }, refused("busy"));
  EXPECT_EQ(hashesOf(batch), before);

  EXPECT_THAT([&] { return Batch(game, 0); }, refused("from 1 to 1,000,000 worlds, not 0"));
  EXPECT_THAT([&] { return Batch(game, SIZE_MAX); }, refused("from 1 to 1,000,000 worlds"));
  EXPECT_THAT([&] { return Batch(game, 2, 0, {.threads = 1025}); }, refused("at most 1,024 threads"));
  EXPECT_THAT([&] { return Batch(game, 2, strangers); }, refused("not of the batch's game"));
  EXPECT_THAT([&] { return Batch(game, 2, std::span<const World>()); }, refused("at least one world"));
  EXPECT_THAT([&] { return Batch(game, 9000, 0, {.mostBytes = 1U << 20U}); }, refused("limit of 1 MiB"));
  EXPECT_THAT([&] { return Batch(gameShapedBySeed(), 100'000); }, refused("limit of 8,192 MiB"));
}

TEST(Batch, HasNoMoreThreadsThanWorldsOrThanTheProcessMay) {
  const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, 3);
  EXPECT_EQ(Batch(walkingGame(), 2).threads(), 2U);
  EXPECT_EQ(Batch(walkingGame(), 50, 0, {.threads = 9}).threads(), 3U);
}

}  // namespace
}  // namespace xge::test
