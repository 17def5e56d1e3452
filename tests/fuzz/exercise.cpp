#include <sstream>
#include <vector>

#include "fuzz/fuzzer.hpp"
#include "support/finite_world.hpp"
#include "support/random_keys.hpp"
#include "xge/json.hpp"
#include "xge/painter.hpp"
#include "xge/save.hpp"
#include "xge/stepper.hpp"

namespace xge::fuzz {
namespace {

void draw(const World& world) {
  Painter painter;
  const DrawList& list = painter.draw(world);
  Picture canvas;
  if (list.width * list.height <= 400 * 400) render(list, canvas);
}

}  // namespace

void exercise(const Game& game, World world) {
  Random random(1);
  Stepper stepper(world);
  for (int frame = 0; frame < 24; ++frame) stepper.step(world, test::randomKeys(game, world, random));
  stepper.takeFaults();
  draw(world);
  std::ostringstream dump;
  writeJson(dump, game, world);
  require(test::firstNonFinite(world).empty(), "this is a finite number: " + test::firstNonFinite(world));
  if (world.halted()) return;

  const std::string save = saveText(world);
  try {
    World restored = parseSave(game, save, "save").world;
    require(restored.hash() == world.hash(), "a save restores the world");
    Stepper fresh(restored);
    for (int frame = 0; frame < 4; ++frame) {
      const std::vector<Input> keys = test::randomKeys(game, world, random);
      stepper.step(world, keys);
      fresh.step(restored, keys);
    }
    require(restored.hash() == world.hash() || world.halted() || restored.halted(),
            "a restored world has the same future");
  } catch (const Error& error) {
    require(false, std::string("a save opens in its own game: ") + error.what());
  }
}

void exercise(const LoadResult& loaded) {
  require(loaded.game || !loaded.diagnostics.empty(), "a game that is refused gets a message");
  if (!loaded.game) return;
  loaded.game->review();
  loaded.game->describe(0);
  exercise(*loaded.game, loaded.game->start(0));
}

}  // namespace xge::fuzz
