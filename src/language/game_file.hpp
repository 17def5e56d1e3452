#pragma once

#include <filesystem>
#include <string>
#include <utility>

#include "base/files.hpp"
#include "xge/game.hpp"

namespace xge {

/// Gives `load(bytes, fileName, assets)` for a game on disk, or the reason why it cannot be read.
template <typename Load>
LoadResult loadFromDisk(const std::filesystem::path& file, const Load& load) {
  std::string bytes;
  try {
    bytes = readFile(file);
  } catch (const Error& error) {
    return {.diagnostics = {{.file = file.string(), .message = error.what()}}};
  }
  return load(std::move(bytes), file.string(), *folderAssets(file.parent_path()));
}

}  // namespace xge
