// Where a game's saves and kept variables are stored. In `xge::platform`.
#pragma once

#include <filesystem>

namespace xge {

/// The folder, among the user's data, for all that is stored about one game. It may not exist yet.
/// A game is known by the real path of its file, and by nothing in the file: an edit keeps its data, and no
/// other game can claim it. Throws `Error` if the user has no data folder or the game has no real path.
std::filesystem::path gameDataFolder(const std::filesystem::path& gameFile);

}  // namespace xge
