// What each release's users may have stored. Its folder here never changes; a new release adds another.

#include <gmock/gmock.h>

#include <cstdlib>

#include "base/scratch_folder.hpp"
#include "xge/data_folder.hpp"
#include "xge/keeper.hpp"
#include "xge/playthrough.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;

/// The files with that ending in that folder of every release.
std::vector<fs::path> frozen(const char* folder, const char* ending) {
  std::vector<fs::path> files;
  for (const fs::path& file : fs::recursive_directory_iterator(XGE_SOURCE_DIR "/tests/frozen")) {
    if (file.parent_path().filename() == folder && file.extension() == ending) files.push_back(file);
  }
  EXPECT_FALSE(files.empty());
  return files;
}

fs::path gameFileOf(const fs::path& file) {
  return (file.parent_path().parent_path() / "games" / file.filename()).replace_extension(".xml");
}

Game gameOf(const fs::path& file) {
  LoadResult result = loadGame(gameFileOf(file));
  if (!result.game) throw Error(result.diagnostics);
  return *result.game;
}

Script scriptBeside(fs::path file) { return readScript(file.replace_extension(".play")); }

void expectToPass(Playthrough& playthrough, const fs::path& file) {
  while (playthrough.scriptIsPlaying() && !playthrough.failed()) playthrough.step();
  for (const Diagnostic& problem : playthrough.takeProblems()) ADD_FAILURE() << toText(problem);
  EXPECT_GT(playthrough.expectations(), 0) << file;
}

TEST(Frozen, GamesPlayTheirScriptsToTheSameHash) {
  for (const fs::path& file : frozen("games", ".play")) {
    Playthrough playthrough(gameOf(file), readScript(file), {});
    expectToPass(playthrough, file);
  }
}

TEST(Frozen, SavesOpenWholeAndHaveTheSameFuture) {
  for (const fs::path& file : frozen("saves", ".json")) {
    const Game game = gameOf(file);
    const Restored restored = readSave(game, file);
    EXPECT_THAT(restored.warnings, testing::IsEmpty()) << file;
    Playthrough playthrough(game, scriptBeside(file), {.from = restored});
    expectToPass(playthrough, file);
  }
}

TEST(Frozen, KeptScoresComeBack) {
  const ScratchFolder data;
  setenv("XDG_DATA_HOME", data.path().c_str(), 1);
  for (const fs::path& file : frozen("kept", ".json")) {
    const fs::path store = gameDataFolder(gameFileOf(file));
    fs::create_directories(store);
    fs::copy_file(file, store / "kept.json");
    Playthrough playthrough(gameOf(file), scriptBeside(file), {});
    Keeper keeper(gameFileOf(file), playthrough);
    EXPECT_THAT(keeper.takeNotices(), testing::IsEmpty()) << file;
    expectToPass(playthrough, file);
  }
}

}  // namespace
}  // namespace xge::test
