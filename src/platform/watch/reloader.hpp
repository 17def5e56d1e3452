#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "xge/watch.hpp"

namespace xge {

/// Bytes that stand in for files, such as an editor's unsaved text.
struct Drafts {
  std::shared_ptr<const std::string> game;
  /// By the path that the game names each by, as `normalAssetPath` gives it.
  std::map<std::string, std::shared_ptr<const std::string>> assets;
};

/// Loads a game again when its files have changed. It compares the bytes that each path gives, since times,
/// sizes and inodes all miss some way of saving a file.
class Reloader {
public:
  /// How many looks must find a change as it was before its edition is given. A broken one waits longer,
  /// since a file that is half written or briefly missing is broken too.
  static constexpr int looksToSettle = 2;
  static constexpr int looksToSettleBroken = 5;

  Reloader(std::filesystem::path file, XmlParser parser, Drafts drafts = {})
      : file_(std::move(file)), parser_(parser), drafts_(std::move(drafts)) {}

  /// The game as it is now.
  Edition load(std::uint64_t seed);

  /// Reads the files, and says whether they differ from those of the last load.
  bool look();
  /// After a look that found a change: loads it, while it settles.
  void loadChange(std::uint64_t seed);
  std::optional<Edition> takeSettled();

private:
  /// Digests of what a load read: the bytes, or the reason why there were none.
  struct Readings {
    std::uint64_t game = 0;
    std::map<std::string, std::uint64_t, std::less<>> assets;
  };
  struct Change {
    Edition edition;
    Readings readings;
    int looks = 0;
  };

  Change read(std::uint64_t seed) const;
  bool stillHolds(const Readings& readings) const;

  std::filesystem::path file_;
  XmlParser parser_;
  Drafts drafts_;
  Readings given_;  ///< Of the last edition that was handed out.
  std::optional<Change> change_;
};

}  // namespace xge
