// Loading a game, and starting its worlds.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "xge/assets.hpp"
#include "xge/diagnostic.hpp"
#include "xge/input.hpp"
#include "xge/sound.hpp"
#include "xge/world.hpp"
#include "xge/xml_parser.hpp"

namespace xge {

struct CompiledGame;

/// What a game's `<window>` asks for.
struct WindowSettings {
  std::string title;
  int width = 0;
  int height = 0;
  bool fullscreen = false;
  int framerate = 0;  ///< 0 is uncapped.

  /// How many frames the game counts as one second.
  int framesPerSecond() const { return framerate == 0 ? 60 : framerate; }
};

/// A key that a state answers to.
struct KeyInfo {
  Control control{};
  std::string effect;         ///< In a few words, such as "paddle1 up" or "push paused".
  bool changesState = false;  ///< It pushes, pops or resets the whole game.
};

/// A player's place. `Input::seat` numbers them from 1, in this order.
struct SeatInfo {
  struct Key {
    Control control{};
    std::string action;
  };

  std::string name;
  std::vector<Key> keys;
};

/// One of a game's screens: a `<state>`.
struct StateInfo {
  std::string name;
  std::vector<KeyInfo> keys;
  std::optional<std::uint32_t> music;  ///< The sound that it loops, as an index into `Game::sounds()`.
};

/// A checked and compiled game. It never changes, so copies are cheap and threads may share it.
class Game {
public:
  /// For the engine; call `loadGame`.
  explicit Game(std::shared_ptr<const CompiledGame> compiled);

  const WindowSettings& window() const;

  /// In file order; the game starts in the first.
  const std::vector<StateInfo>& states() const;

  /// In file order.
  const std::vector<SeatInfo>& seats() const;

  /// In file order.
  const std::vector<Sound>& sounds() const;

  /// The images, sound files and files of Tiled's that it reads, each once, by their paths from its folder.
  std::vector<std::string> assetPaths() const;

  /// A world at frame 0. Throws `Error` if this seed draws a value that the game cannot have.
  World start(std::uint64_t seed) const;

  /// The game as loaded, for people to read: globals, objects, rules and states.
  std::string describe(std::uint64_t seed) const;

  /// Warnings about what can have no effect, such as a state that nothing reaches, in file order. Loading
  /// does not look for these.
  std::vector<Diagnostic> review() const;

private:
  std::shared_ptr<const CompiledGame> compiled_;
};

/// A game, or why there is none.
struct LoadResult {
  std::optional<Game> game;             ///< Present unless there are errors.
  std::vector<Diagnostic> diagnostics;  ///< Every error and warning, in file order.
};

/// Reads, checks and compiles a game. What is wrong with it comes back as diagnostics.
LoadResult loadGame(const std::filesystem::path& file, XmlParser parser = defaultXmlParser());

/// Loads a game that is already in memory. `fileName` is used in diagnostics only.
LoadResult loadGame(std::string bytes, std::string fileName, const AssetSource& assets,
                    XmlParser parser = defaultXmlParser());

/// The language as an XML Schema, for editors and `xmllint`.
std::string languageSchema();

/// Every tag of the language, as a Markdown page.
std::string languageReference();

}  // namespace xge
