// The save that a player makes and loads by key. In `xge::platform`.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "xge/playthrough.hpp"

namespace xge {

/// The one save that a player makes and loads by key, in the game's `gameDataFolder`. Trouble with it never
/// stops play: it becomes a notice.
class SaveSlot {
public:
  /// It touches the disk only when one of its keys is pressed.
  SaveSlot(std::filesystem::path gameFile, const Game& game);

  /// The first of F5 to F8, and of F9 to F12, that the game does not bind.
  std::optional<Control> saveKey() const { return saveKey_; }
  std::optional<Control> loadKey() const { return loadKey_; }

  /// Chooses the keys again, for an edited game.
  void follow(const Game& game);

  /// How a save or a load went.
  struct Outcome {
    bool succeeded = false;
    std::string brief;  ///< A few words for the window.
  };

  /// An earlier save that the game refuses is set aside first.
  Outcome save(const Playthrough& playthrough);
  /// Goes on from the save, as `resumeKeeping` does.
  Outcome load(Playthrough& playthrough);

  /// What the terminal should be told, since the last call.
  std::vector<std::string> takeNotices();

private:
  std::optional<Control> chooseKey(const Game& game, int first, std::string_view job);
  void setAsideIfRefused(const Game& game, const std::filesystem::path& file);
  void explain(std::string_view what, const Error& error);

  std::filesystem::path gameFile_;
  std::vector<std::string> notices_;
  std::optional<Control> saveKey_, loadKey_;
};

/// Goes on from a loaded world as a player would expect: kept variables stay as they are now, since they
/// belong to the player and not to one game.
void resumeKeeping(Playthrough& playthrough, World loaded);

}  // namespace xge
