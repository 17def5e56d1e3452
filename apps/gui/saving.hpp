#pragma once

#include <filesystem>

#include "studio/session.hpp"

class QWidget;

/// Each asks where to save what has been played of `game`, and gives the file, or an empty path if the user
/// thought better of it. They throw `Error` if it cannot be written.
namespace xge::gui {

std::filesystem::path saveAsScript(QWidget* parent, const Session& session,
                                   const std::filesystem::path& game);
std::filesystem::path saveAsGif(QWidget* parent, const Session& session, const std::filesystem::path& game);
std::filesystem::path saveAsScreenshot(QWidget* parent, const Session& session,
                                       const std::filesystem::path& game);

}  // namespace xge::gui
