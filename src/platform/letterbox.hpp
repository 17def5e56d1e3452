#pragma once

#include <algorithm>
#include <cmath>

#include "xge/window.hpp"

namespace xge {

struct ScreenArea {
  int x = 0, y = 0, width = 0, height = 0;

  bool operator==(const ScreenArea&) const = default;
};

/// The largest area of the picture's shape that fits in the middle of the room.
inline ScreenArea letterbox(int width, int height, int roomWidth, int roomHeight) {
  const double scale =
      std::min(static_cast<double>(roomWidth) / width, static_cast<double>(roomHeight) / height);
  const int shownWidth = std::max(1, static_cast<int>(std::lround(width * scale)));
  const int shownHeight = std::max(1, static_cast<int>(std::lround(height * scale)));
  return {(roomWidth - shownWidth) / 2, (roomHeight - shownHeight) / 2, shownWidth, shownHeight};
}

/// The pixel of a picture, shown in `area`, that is at a place on the screen; for a place outside, the
/// nearest.
inline GamePixel pixelAt(double x, double y, const ScreenArea& area, int width, int height) {
  const auto along = [](double offset, int shown, int size) {
    return static_cast<int>(std::clamp(offset * size / shown, 0.0, size - 1.0));
  };
  return {along(x - area.x, area.width, width), along(y - area.y, area.height, height)};
}

/// As `letterbox`, but a picture that fits already keeps its size.
inline ScreenArea shrunkToFit(int width, int height, int roomWidth, int roomHeight) {
  return letterbox(width, height, std::min(width, roomWidth), std::min(height, roomHeight));
}

}  // namespace xge
