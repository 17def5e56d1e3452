#include "waits.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <sstream>

#include "large_files.hpp"
#include "program.hpp"
#include "scenes.hpp"
#include "timing.hpp"
#include "xge/json.hpp"
#include "xge/painter.hpp"
#include "xge/save.hpp"
#include "xge/stepper.hpp"

namespace xge::bench {
namespace {

template <typename Call>
double microsecondsFor(const Call& call) {
  const Work work = [&](std::uint64_t count) {
    for (; count > 0; --count) call();
  };
  return 1e6 / medianRate(work, 3 * repeatsFor(work, 0.03), 3);
}

World inPlay(const Game& game, std::uint64_t frames) {
  RandomPlayer player(game);
  player.play(frames);
  return player.world();
}

World afterAFrame(const Game& game) {
  World world = game.start(1);
  Stepper(world).step(world);
  return world;
}

void timeCallsOn(std::string_view name, const Game& game, const World& world) {
  std::uint64_t seed = 0;
  const std::string save = saveText(world);
  fmt::print("| {} | {} | {:.1f} | {:.2f} | {:.0f} | {:.0f} | {:.0f} |\n", name, world.objectCount(),
             microsecondsFor([&] { game.start(++seed); }), microsecondsFor([&] { world.hash(); }),
             microsecondsFor([&] { saveText(world); }),
             microsecondsFor([&] { parseSave(game, save, "save.json"); }), microsecondsFor([&] {
               std::ostringstream out;
               writeJson(out, game, world);
             }));
  std::fflush(stdout);
}

void timeDrawingOf(std::string_view name, const World& world) {
  Painter painter;
  const DrawList list = painter.draw(world);
  Picture canvas;
  const double listing = microsecondsFor([&] { painter.draw(world); });
  const double rendering = microsecondsFor([&] { render(list, canvas); });
  fmt::print("| {} | {}x{} | {} | {:.1f} | {:.0f} | {:.0f} |\n", name, list.width, list.height,
             list.quads.size(), listing, rendering, 1e6 / (listing + rendering));
  std::fflush(stdout);
}

std::string longScript(int lines) {
  std::string script;
  for (int line = 0; line < lines; line += 4) {
    script += fmt::format("hold f1\nwait 1\nrelease f1\nexpect window.width + {0} > {0}\n", line);
  }
  return script;
}

}  // namespace

void timeCommands() {
  const std::array games{inBenchFolder("live/pong.xml"), inBenchFolder("worlds/arena.xml"),
                         inBenchFolder("worlds/meadow.xml")};
  const std::string start = scratchFile("start.play", "tap space\nwait 30\ntap space\n");
  const auto row = [&](std::string_view name, const Words& words, std::size_t runs) {
    fmt::print("| {} |", name);
    for (const std::filesystem::path& game : games) {
      Words all = words;
      all.insert(all.begin() + 1, game);
      fmt::print(" {:.1f} |", 1e3 * secondsToRun(all, runs));
    }
    fmt::print("\n");
    std::fflush(stdout);
  };
  fmt::print("| CPU ms of | Pong | Arena | Meadow |\n|---|---|---|---|\n");
  fmt::print("| `xge --version` | {:.1f} | | |\n", 1e3 * secondsToRun({"--version"}, 21));
  row("`xge check`", {"check"}, 11);
  row("`xge sim --frames 1`", {"sim", "--frames", "1"}, 11);
  row("a screenshot", {"sim", "--play", start, "--screenshot", scratchFile("shot.png")}, 5);
  row("a GIF of 10 seconds", {"sim", "--play", start, "--frames", "600", "--gif", scratchFile("film.gif")},
      1);
  row("a WAV of a minute", {"sim", "--play", start, "--frames", "3600", "--wav", scratchFile("sound.wav")},
      3);
  row("a script of 400,000 lines", {"sim", "--play", scratchFile("long.play", longScript(400'000))}, 3);
}

void timeWorldCalls() {
  fmt::print("| µs for | objects | a new seed | a hash | saving | loading | a JSON dump |\n");
  fmt::print("|---|---|---|---|---|---|---|\n");
  for (const char* file :
       {"live/pong.xml", "live/spaceinvaders.xml", "worlds/meadow.xml", "worlds/arena.xml"}) {
    const Game game = loaded(loadGame(inBenchFolder(file)));
    timeCallsOn(std::filesystem::path(file).stem().string(), game, inPlay(game, 600));
  }
  for (const int circles : {10'000, 100'000}) {
    const Game game = fromText(Swarm{circles}.xml());
    timeCallsOn("the swarm", game, afterAFrame(game));
  }
}

void timeDrawing() {
  fmt::print("| game | window | quads | draw list, µs | pixels, µs | frames a second |\n");
  fmt::print("|---|---|---|---|---|---|\n");
  for (const std::filesystem::path& file : gamesIn("../games")) {
    timeDrawingOf(file.stem().string(), inPlay(loaded(loadGame(file)), 600));
  }
  timeDrawingOf("sprites of one picture", afterAFrame(fromText(flyingSprites(20'000, 1))));
  timeDrawingOf("sprites of 64 pictures", afterAFrame(fromText(flyingSprites(20'000, 64))));
}

}  // namespace xge::bench
