#include "xge/assets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>
#include <vector>

#include "base/accents.hpp"
#include "base/asset_paths.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "xge/diagnostic.hpp"

namespace xge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longestPath = 4096;
constexpr std::string_view bounds = "a game can read only from its own folder and from 'assets/' beside it";

[[noreturn]] void refuse(std::string_view path, std::string_view reason) {
  throw Error(fmt::format("cannot read {}: {}", inQuotes(path), reason));
}

/// The places to try, in order, relative to the game's folder.
std::vector<std::string> placesFor(std::string_view written) {
  if (written.empty()) refuse(written, "the path is empty");
  if (written.size() > longestPath || written.find('\0') != std::string_view::npos) {
    refuse(printable(written), "no file can have that name");
  }
  const std::string path = normalAssetPath(std::string(written));
  if (path.starts_with('/') || path.find(':') == 1) {
    refuse(written, fmt::format("the path is absolute; {}", bounds));
  }
  if (path.starts_with("assets/")) return {path, "../" + path};
  if ((path == ".." || path.starts_with("../")) && !path.starts_with("../assets/")) {
    refuse(written, fmt::format("the path leads outside; {}", bounds));
  }
  return {path};
}

/// Files that come from macOS often have their accents apart, in their names alone.
std::vector<std::string> withBothSpellings(const std::vector<std::string>& places) {
  std::vector<std::string> both;
  for (const std::string& place : places) both.insert(both.end(), {place, withAccentsApart(place)});
  return both;
}

bool isInside(const fs::path& file, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first == folder.end();
}

class FolderAssets final : public AssetSource {
public:
  explicit FolderAssets(const fs::path& folder) : folder_(fs::canonical(folder, folderError_)) {}

  std::string read(std::string_view path) const override {
    const std::vector<std::string> places = placesFor(path);
    if (folderError_) refuse(path, folderError_.message());
    for (const std::string& place : withBothSpellings(places)) {
      std::error_code error;
      const fs::path file = fs::canonical(folder_ / place, error);
      if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory) continue;
      if (error) refuse(path, error.message());
      if (!isInside(file, folder_) && !isInside(file, folder_.parent_path() / "assets")) {
        refuse(path, fmt::format("a symbolic link leads outside; {}", bounds));
      }
      if (!fs::is_regular_file(file, error)) refuse(path, "it is not a regular file");
      return readFile(file);
    }
    refuse(path, places.size() > 1 ? "there is no such file in the game's folder or beside it"
                                   : "there is no such file");
  }

private:
  std::error_code folderError_;
  fs::path folder_;
};

class MemoryAssets final : public AssetSource {
public:
  explicit MemoryAssets(std::map<std::string, std::string> files) {
    for (auto& file : files) files_[normalAssetPath(file.first)] = std::move(file.second);
  }

  std::string read(std::string_view path) const override {
    std::vector<std::string> places = placesFor(path);
    // A bundle has no folder above it, so its one `assets/` answers to both spellings.
    if (places.front().starts_with("../")) places.push_back(places.front().substr(3));
    for (const std::string& place : places) {
      const auto found = files_.find(place);
      if (found == files_.end()) continue;
      if (found->second.size() > limits::fileBytes) {
        refuse(path, fmt::format("it is larger than the limit of {} MiB", limits::fileBytes >> 20U));
      }
      return found->second;
    }
    refuse(path, "there is no such file");
  }

private:
  std::map<std::string, std::string> files_;
};

}  // namespace

std::string normalAssetPath(std::string path) {
  std::replace(path.begin(), path.end(), '\\', '/');
  joinAccents(path);
  return fs::path(path).lexically_normal().generic_string();
}

std::shared_ptr<const AssetSource> folderAssets(const fs::path& gameFolder) {
  return std::make_shared<FolderAssets>(gameFolder.empty() ? "." : gameFolder);
}

std::shared_ptr<const AssetSource> memoryAssets(std::map<std::string, std::string> files) {
  return std::make_shared<MemoryAssets>(std::move(files));
}

}  // namespace xge
