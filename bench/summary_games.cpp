#include "summary_games.hpp"

#include <fmt/format.h>

#include <deque>
#include <map>

#include "peer_program.hpp"
#include "timing.hpp"

namespace xge::bench {
namespace {

constexpr double secondsATurn = 0.1;

Row withPlay(Row row, const RandomPlayer& player) {
  const RandomPlayer::Tally tally = player.tally();
  row.shareInPlay = static_cast<double>(tally.framesInPlay) / static_cast<double>(tally.frames);
  row.touchesAFrame = static_cast<double>(tally.touches) / static_cast<double>(tally.frames);
  return row;
}

/// Of the folders that have a game of one name, the first has it as it ships.
std::vector<std::filesystem::path> frozenShippedGames() {
  std::map<std::filesystem::path, std::filesystem::path> byName;
  for (const std::string_view folder : {"live", "worlds", "games"}) {
    for (const std::filesystem::path& file : gamesIn(folder)) byName.emplace(file.filename(), file);
  }
  std::vector<std::filesystem::path> files;
  files.reserve(byName.size());
  for (const auto& [name, file] : byName) files.push_back(file);
  return files;
}

constexpr std::string_view shipped = "the shipped games";
constexpr std::string_view genres = "other games that the engine was tuned on";
constexpr std::string_view untuned = "games that the engine was not tuned on";

struct Entrant {
  Entrant(const std::filesystem::path& file, std::string_view itsGroup)
      : name(file.stem().string()), group(itsGroup), player(loaded(loadGame(file))), copy(player.world()) {
    scrolls =
        copy.evaluate(copy.compile("world.width over window.width or world.height over window.height")) != 0;
  }

  std::optional<Target> frameTarget() const {
    // These two have theirs beside hand-written C.
    if (group == shipped && (name == "pong" || name == "breakout")) return std::nullopt;
    return Target{scrolls ? 50.0 : 400.0};
  }
  std::optional<Target> copyTarget() const { return scrolls ? std::nullopt : std::optional(Target{150}); }

  std::string name;
  std::string_view group;
  bool scrolls = false;
  RandomPlayer player;
  World copy;
  double frameSeconds = 0, copySeconds = 0;
};

/// Starting ALE is slow, so in each round it has one turn, and then each game has.
std::array<double, 2> raceAle(const PeerProgram& ale, std::deque<Entrant>& entrants) {
  std::vector<Trial> trials{ale.trial("step", 5'000), ale.trial("clone", 15'000)};
  for (Entrant& entrant : entrants) {
    const Work playing = [&](std::uint64_t count) { entrant.player.play(count); };
    trials.push_back(trialOf(playing, repeatsFor(playing, secondsATurn)));
    const Work copies = copying(entrant.player.world(), entrant.copy);
    trials.push_back(trialOf(copies, repeatsFor(copies, secondsATurn / 5)));
  }
  const std::vector<double> seconds = mediansInTurns(trials);
  std::size_t next = 2;
  for (Entrant& entrant : entrants) {
    entrant.frameSeconds = seconds[next++];
    entrant.copySeconds = seconds[next++];
  }
  return {seconds[0], seconds[1]};
}

}  // namespace

void addHandWrittenGames(SummaryTable& table) {
  table.beginSection("Frames, with resets and features, beside hand-written C");
  const PeerProgram peer = findPufferLib();
  if (!peer.isInstalled()) {
    table.addNote(fmt::format(
        "PufferLib was not timed ({}).\nTo get it: build its Pong and Breakout from source as a program "
        "xge-peer-pufferlib on the PATH, as bench/peer_program.hpp describes",
        peer.complaint()));
  }
  const auto add = [&](std::string work, const std::filesystem::path& file, std::optional<Target> target) {
    RandomPlayer player(loaded(loadGame(inBenchFolder(file.string()))));
    const Features features(player.world());
    std::vector<float> out(features.size());
    const Work playing = [&](std::uint64_t count) { player.play(count, features, out); };
    const std::vector<double> seconds = mediansInTurns(
        {trialOf(playing, repeatsFor(playing, secondsATurn)), peer.trial(file.stem().string(), 3'000'000)});
    table.add(
        withPlay(raceRow(std::move(work), seconds[0], peer.title(), seconds[1], asRate, target), player));
  };
  add("pong", "live/pong.xml", Target{0.6});
  add("breakout", "live/breakout.xml", Target{1});
  add("a bare Pong", "bare/pong.xml", std::nullopt);
  add("a bare Breakout", "bare/breakout.xml", std::nullopt);
}

void addGames(SummaryTable& table) {
  const PeerProgram ale = findAle();
  if (!ale.isInstalled()) {
    table.addNote(
        fmt::format("ALE was not timed ({}).\nTo get it: micromamba create -p build/ale -c conda-forge "
                    "ale-py; export XGE_ALE_PYTHON=$PWD/build/ale/bin/python",
                    ale.complaint()));
  }
  std::deque<Entrant> entrants;
  for (const std::filesystem::path& file : frozenShippedGames()) entrants.emplace_back(file, shipped);
  for (const std::filesystem::path& file : gamesIn("genres")) entrants.emplace_back(file, genres);
  for (const std::filesystem::path& file : gamesIn("untuned")) entrants.emplace_back(file, untuned);
  const auto [aleStep, aleClone] = raceAle(ale, entrants);

  for (const std::string_view games : {shipped, genres, untuned}) {
    std::vector<Row> frames;
    std::vector<Row> copies;
    for (const Entrant& each : entrants) {
      if (each.group != games) continue;
      const std::string work = each.name + (each.scrolls ? " (scrolls)" : "");
      frames.push_back(withPlay(
          raceRow(work, each.frameSeconds, ale.title(), aleStep, asRate, each.frameTarget()), each.player));
      copies.push_back(raceRow(work, each.copySeconds, ale.title(), aleClone, asRate, each.copyTarget()));
    }
    table.beginSection(fmt::format("Frames of {}", games));
    for (Row& row : frames) table.add(std::move(row));
    table.beginSection(fmt::format("Copies of a world, in {}", games));
    for (Row& row : copies) table.add(std::move(row));
  }
}

}  // namespace xge::bench
