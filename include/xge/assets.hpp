// Where a game's images, sounds and other files come from.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace xge {

/// The only way by which a game reaches anything but its own text.
class AssetSource {
public:
  virtual ~AssetSource() = default;

  /// The bytes at a path as the game wrote it. Throws `Error` if it is missing, too large or out of bounds.
  virtual std::string read(std::string_view path) const = 0;
};

/// Files under the game's folder, and under an `assets/` beside that folder. No path or link leads out.
std::shared_ptr<const AssetSource> folderAssets(const std::filesystem::path& gameFolder);

/// Files held in memory, by path.
std::shared_ptr<const AssetSource> memoryAssets(std::map<std::string, std::string> files = {});

}  // namespace xge
