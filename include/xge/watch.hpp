// Following the edits to a game while it is played. In `xge::platform`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "xge/game.hpp"
#include "xge/keeper.hpp"
#include "xge/real_time.hpp"

namespace xge {

/// A game as its files stood at one moment.
struct Edition {
  std::optional<Game> game;             ///< Present unless there are errors.
  std::optional<World> start;           ///< Present with `game`: its world at frame 0.
  std::vector<Diagnostic> diagnostics;  ///< Every error and warning.
};

/// Starts a loaded game. If the seed draws a value that the game cannot have, that is the edition's error.
Edition editionOf(LoadResult loaded, std::uint64_t seed);

/// Where the editions of a game come from: its files, or an editor's own text.
class EditionSource {
public:
  virtual ~EditionSource() = default;

  /// The newest edition since the last call, if any, started from `seed`. It is asked between frames, and
  /// must not wait for an edit.
  virtual std::optional<Edition> take(std::uint64_t seed) = 0;
};

/// Loads the game now, for the first `take`. Another thread then loads it again whenever the bytes of any
/// file that the last load read, or tried to read, have changed and settled. `seed` is the one to expect.
std::unique_ptr<EditionSource> watchGame(const std::filesystem::path& file, XmlParser parser,
                                         std::uint64_t seed);

/// What `playInRealTime` needs to follow the edits to a game.
struct LiveEditing {
  EditionSource& editions;
  /// Is given the errors and warnings of each edition.
  std::function<void(const std::vector<Diagnostic>&)> report;
  Keeper* keeper = nullptr;
  bool fullscreen = false;  ///< Whatever the game asks for.
};

/// The window for a game that has yet to load.
WindowSettings waitingWindow(const std::filesystem::path& file);

/// Shows the errors of a broken edition, and of those that follow, in a window made with `waitingWindow`.
/// Gives the first good one, for which it has fitted the window; or nothing once the window is closed or
/// `goOn` returns false.
std::optional<Edition> waitUntilMended(const Edition& broken, std::uint64_t seed, Window& window,
                                       Clock& clock, const std::function<bool()>& goOn,
                                       const LiveEditing& editing);

}  // namespace xge
