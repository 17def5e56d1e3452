#pragma once

#include "platform/watch/error_panel.hpp"
#include "xge/watch.hpp"

namespace xge {

/// Brings each edition of a game into play, or shows why it cannot.
class Follower {
public:
  /// Throws `Error` if the playthrough is recording or playing a script, as a script holds for one edition.
  Follower(const LiveEditing& editing, Playthrough& playthrough, Window& window, Speaker& speaker,
           SaveSlot* slot);

  enum class Outcome : std::uint8_t { nothingNew, broken, carriedOver, restarted };

  /// Call it between frames.
  Outcome follow();

  /// The frame, under the errors of the newest edition or else the news that the world has halted.
  const DrawList& over(const DrawList& frame);

private:
  void swapIn(Game game, World start);

  const LiveEditing& editing_;
  Playthrough& playthrough_;
  Window& window_;
  Speaker& speaker_;
  SaveSlot* slot_;
  ErrorPanel errors_, halt_;
};

}  // namespace xge
