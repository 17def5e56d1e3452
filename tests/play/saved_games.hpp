#pragma once

#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "base/files.hpp"
#include "base/scratch_folder.hpp"
#include "xge/playthrough.hpp"
#include "xge/save.hpp"

namespace xge::test {

using Edits = std::initializer_list<std::pair<std::string, std::string>>;

/// With every `first` changed to its `second`.
inline std::string edited(std::string text, Edits edits) {
  for (const auto& [from, to] : edits) {
    EXPECT_NE(text.find(from), std::string::npos) << from;
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
      text.replace(at, from.size(), to);
    }
  }
  return text;
}

inline Game savedGame(const std::string& source, Edits edits, const std::string& fileName) {
  const std::string text = edited(readFile(XGE_SOURCE_DIR "/tests/play/saves/" + source), edits);
  LoadResult result = loadGame(text, fileName, *memoryAssets());
  if (!result.game) throw Error(result.diagnostics);
  return *result.game;
}

inline Game fair(Edits edits = {}, const std::string& fileName = "fair.xml") {
  return savedGame("fair.xml", edits, fileName);
}

/// Two levels and a maze, with all that maps, cells, steering and solids add to a world.
inline Game cellar(Edits edits = {}) { return savedGame("cellar.xml", edits, "cellar.xml"); }

/// A save of `fair()` with most of the fields of version 1.
inline std::string fixture() { return readFile(XGE_SOURCE_DIR "/tests/play/saves/fair.v1.json"); }

/// A save of `cellar()` with the fields that version 2 adds.
inline std::string mapFixture() { return readFile(XGE_SOURCE_DIR "/tests/play/saves/cellar.v2.json"); }

inline World after(const Game& game, const std::string& script, std::optional<Restored> from = {}) {
  Playthrough playthrough(game, parseScript(script, "test.play"), {.from = std::move(from)});
  while (playthrough.scriptIsPlaying()) playthrough.step();
  return playthrough.world();
}

inline double valueIn(const World& world, std::string_view expression) {
  return world.evaluate(world.compile(expression));
}

inline std::string refusalOf(const Game& game, const std::string& save) {
  return errorOf([&] { parseSave(game, save, "s.json"); });
}

}  // namespace xge::test
