// Saving and restoring a world, and carrying one over to an edited game.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "xge/diagnostic.hpp"
#include "xge/game.hpp"
#include "xge/world.hpp"

namespace xge {

/// The world as the text of a save: by name, and only where it differs from its game's start.
/// `pending` is input that waits for the next frame, such as the release that ends a script's last `tap`.
/// Throws `Error` if the world has halted, or if the text would be too large to load.
std::string saveText(const World& world, std::span<const Input> pending = {});

/// Replaces the file in one step, and returns once it is on the disk. If it throws `Error`, an earlier file
/// stays as it was.
void writeSave(const World& world, const std::filesystem::path& file, std::span<const Input> pending = {});

/// A save that has been loaded.
struct Restored {
  World world;
  std::vector<Input> pending;
  /// What the save holds and, after an edit, the game has no use for.
  std::vector<Diagnostic> warnings;
};

/// Unless the game has been edited, the world has the pixels and the future of the one that was saved.
/// Throws `Error` if the save is damaged, is newer than this release, is of another game, or needs what the
/// game lacks. `fileName` is used in diagnostics only.
Restored parseSave(const Game& game, std::string_view bytes, const std::string& fileName);
/// `parseSave`, for a file.
Restored readSave(const Game& game, const std::filesystem::path& file);

/// Goes on from `world` in an edited game, which `start` has just started from the same seed. It restores by
/// name as a save does, but drops what the game no longer has, and a starting value that the edit has changed
/// replaces the one from play. A world that has halted starts again. Kept variables always stay.
World carryOver(const World& world, World start);

/// Gives the kept variables of `into` the values that they have in `from`, if it keeps them too.
void copyKept(const World& from, World& into);

}  // namespace xge
