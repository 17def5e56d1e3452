#include "fuzz/fuzzer.hpp"
#include "fuzz/subjects.hpp"
#include "support/finite_world.hpp"
#include "xge/playthrough.hpp"

namespace xge::fuzz {
namespace {

void play(Playthrough& playthrough) {
  for (int frame = 0; frame < 100 && playthrough.scriptIsPlaying(); ++frame) playthrough.step();
}

}  // namespace

void take(std::string_view input) {
  const Script script = parseScript(input, "fuzzed.play");
  if (!script.problems.empty()) return;
  const std::string text = toText(script);
  require(toText(parseScript(text, "again.play")) == text, "a script that is written reads as the same");

  const Game& game =
      script.game.empty() ? subjects().back() : subjects()[script.game.size() % subjects().size()];
  Playthrough playthrough(game, script, {.record = true});
  play(playthrough);
  require(test::firstNonFinite(playthrough.world()).empty(), "a script leaves every number finite");
  if (playthrough.world().halted()) return;

  try {
    Playthrough replay(game, parseScript(toText(playthrough.recording()), "recording.play"), {});
    play(replay);
    require(!replay.failed(), "a recording replays");
  } catch (const Error& error) {
    require(false, std::string("a recording can be read: ") + error.what());
  }
}

}  // namespace xge::fuzz
