#pragma once

#include <filesystem>
#include <vector>

namespace xge::gui {

/// The newest first.
std::vector<std::filesystem::path> recentGames();
void noteRecentGame(const std::filesystem::path& file);

}  // namespace xge::gui
