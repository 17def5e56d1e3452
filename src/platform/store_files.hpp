#pragma once

#include <filesystem>
#include <string_view>

#include "xge/diagnostic.hpp"

/// What the kept variables and the save slot both do with their files.
namespace xge {

/// Renames a file that cannot be used, as from `save.json` to `save.refused-1.json`, and gives its new path.
/// It never takes the place of one that was set aside before.
std::filesystem::path setAside(const std::filesystem::path& file, std::string_view verdict);

Error errorOf(const std::filesystem::filesystem_error& error);

}  // namespace xge
