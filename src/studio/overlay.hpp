#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "studio/journal.hpp"
#include "xge/draw.hpp"

namespace xge {

struct Overlays {
  bool shapes = false;      ///< What objects and tiles collide as.
  bool velocities = false;  ///< Arrows to where objects will be in `Overlay::framesAhead` frames.
  bool touches = false;     ///< Those that the journal has of the last frames, fading.

  bool operator==(const Overlays&) const = default;
};

/// Draws what the engine knows over what the player sees. It makes quads, so it shows in any window.
class Overlay {
public:
  static constexpr int framesAhead = 10;
  /// Of each kind on a frame. More would hide the game, and slow it down.
  static constexpr std::size_t mostMarks = 3000;

  static constexpr Color shapeColor{60, 255, 110, 255};
  static constexpr Color tileColor{60, 200, 255, 170};
  static constexpr Color velocityColor{255, 220, 40, 255};
  static constexpr Color touchColor{255, 60, 60, 255};
  static constexpr Color selectionColor{255, 80, 255, 255};

  Overlay();
  ~Overlay();

  /// The frame itself, or a copy with marks on top that lasts until the next call.
  const DrawList& over(const DrawList& frame, const Moment& moment, const Journal& journal, Overlays shown,
                       std::optional<std::size_t> selected);

private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge
