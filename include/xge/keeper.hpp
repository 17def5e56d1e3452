// Storing kept variables between launches. In `xge::platform`.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "xge/playthrough.hpp"
#include "xge/real_time.hpp"

namespace xge {

/// Carries a game's kept variables from one launch to the next, in its `gameDataFolder`. Trouble with the
/// store never stops play: it becomes a notice.
class Keeper {
public:
  /// Gives the playthrough the stored values. A game that keeps nothing never touches the disk.
  Keeper(const std::filesystem::path& gameFile, Playthrough& playthrough);
  ~Keeper();

  /// Call it on every frame. Twice a second it has another thread store what has changed; it never waits.
  void watch(const World& world, Clock::Time now);

  /// Stores what has changed, and waits until it is on the disk.
  void flush(const World& world);

  /// Stores `before`, the last world of a game that has been edited. The playthrough, which goes on from it,
  /// is given the stored values of the variables that the edit has begun to keep.
  void follow(const World& before, Playthrough& playthrough);

  /// What the player should be told, since the last call.
  std::vector<std::string> takeNotices();

private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge
