#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "engine/dice.hpp"
#include "xge/stepper.hpp"

namespace xge::test {
namespace {

constexpr std::uint64_t goldenFrames = 1500;

struct Golden {
  std::string file;
  std::uint64_t seed = 0;
  std::string hash;
};

std::vector<Golden> readGoldens() {
  std::vector<Golden> goldens;
  std::ifstream table(XGE_SOURCE_DIR "/tests/engine/golden/hashes.txt");
  for (Golden golden; table >> golden.file >> golden.seed >> golden.hash;) goldens.push_back(golden);
  return goldens;
}

Game load(const Golden& golden, XmlParser parser) {
  return loadGame(std::filesystem::path(XGE_SOURCE_DIR) / golden.file, parser).game.value();
}

/// Covers the world on every 50th frame, so that a difference cannot be hidden by a reset.
template <typename Step>
std::string hashOfRun(const Game& game, std::uint64_t seed, Step step, std::uint64_t frames = goldenFrames) {
  World world = game.start(seed);
  Stepper stepper(world);
  KeyMasher keys(game, seed);
  std::uint64_t hash = world.hash();
  while (world.frame() < frames) {
    step(stepper, world, keys.next(world));
    if (world.frame() % 50 == 0) hash = hash * 31 + world.hash();
  }
  return fmt::format("{:016x}", hash);
}

void plainly(Stepper& stepper, World& world, std::span<const Input> inputs) { stepper.step(world, inputs); }

TEST(Golden, OneGameSeedAndKeySequenceGiveOneHash) {
  const auto goldens = readGoldens();
  ASSERT_GE(goldens.size(), 10U);
  for (const Golden& golden : goldens) {
    EXPECT_EQ(hashOfRun(load(golden, defaultXmlParser()), golden.seed, plainly), golden.hash) << golden.file;
  }
}

TEST(Golden, TheParserCachesAndCopiesMakeNoDifference) {
  const std::vector<std::string_view> parsers = xmlParserNames();
  std::size_t turn = 0;
  for (const Golden& golden : readGoldens()) {
    const Game game = load(golden, findXmlParser(parsers[++turn % parsers.size()]).value());
    World stranger = game.start(golden.seed + 1);
    World copy = stranger;
    const auto disturbed = [&](Stepper& stepper, World& world, const auto& inputs) {
      if (world.frame() % 100 == 0) stepper.step(stranger, inputs);
      stepper.wipeCaches();
      copy = world;
      stepper.step(copy, inputs);
      std::swap(world, copy);
    };
    EXPECT_EQ(hashOfRun(game, golden.seed, disturbed), golden.hash) << golden.file;
  }
}

TEST(Golden, EveryParserGivesEachShippedGameOneHash) {
  int games = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(XGE_SOURCE_DIR "/games")) {
    // A part has no demo script.
    const auto demo = std::filesystem::path(file).replace_extension(".play");
    if (file.path().extension() != ".xml" || !exists(demo)) continue;
    ++games;
    std::set<std::string> outcomes;
    for (const std::string_view parser : xmlParserNames()) {
      const Game game = loadGame(file, findXmlParser(parser).value()).game.value();
      outcomes.insert(hashOfRun(game, 1, plainly, 200) + game.describe(1));
    }
    EXPECT_EQ(outcomes.size(), 1U) << file;
  }
  EXPECT_GE(games, 20);
}

}  // namespace
}  // namespace xge::test
