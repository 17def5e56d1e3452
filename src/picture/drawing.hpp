#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "picture/mask.hpp"
#include "xge/draw.hpp"

namespace xge {

/// No coordinate is negative, and the thickness is at least 1.
struct Line {
  int fromX = 0, fromY = 0, toX = 0, toY = 0;
  int thickness = 1;
  Color color;
};

/// Rows of one length, of `.` and `*`.
struct Bitmap {
  std::vector<std::string> rows;
  int scale = 1;
  Color color;
};

/// A sprite that a heading can turn.
using Drawing = std::variant<std::vector<Line>, Bitmap>;

/// Whole degrees clockwise in [0, 360), or nothing for an object that has no heading.
using Turn = std::optional<int>;

/// Takes no memory, so limits can be checked first. Every turn gives the same square.
PixelSize sizeOf(const Drawing& drawing, bool turned);

Picture draw(const Drawing& drawing, Turn turn);

/// Overwrites `words` with the mask of all that `draw` paints, whatever its colour. Allocates nothing.
void drawMask(const Drawing& drawing, Turn turn, std::span<std::uint64_t> words);

/// With a smooth edge.
Picture drawCircle(int diameter, Color color);

}  // namespace xge
