#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/vec2.hpp"
#include "picture/mask.hpp"
#include "picture/reshape.hpp"
#include "xge/draw.hpp"

namespace xge {

/// No coordinate is negative, and the thickness is at least 1.
struct Line {
  int fromX = 0, fromY = 0, toX = 0, toY = 0;
  int thickness = 1;
  Color color;
};

/// Rows of one length, of `.` for clear and of characters that have an ink.
struct Bitmap {
  std::vector<std::u32string> rows;
  int scale = 1;
  std::map<char32_t, Color> inks;
};

/// It covers the pixels whose centres lie inside. A centre on an edge goes to the polygon below that edge or,
/// if the edge is upright, to its right.
struct Polygon {
  std::vector<Vec2> points;  ///< From 3 to `limits::polygonPoints`.
  Color color;
  Vec2 size;               ///< Of the upright box, which starts at 0, 0.
  std::int64_t reach = 0;  ///< From the pivot to the farthest point, rounded up.
};

/// Works out the size and the reach, which mirroring then keeps.
Polygon polygonThrough(std::vector<Vec2> points, Color color);

/// It is solid where it is at least half opaque.
using Image = std::shared_ptr<const Picture>;

/// A sprite that a heading can turn.
struct Drawing {
  std::variant<std::vector<Line>, Bitmap, Polygon, Image> shape;
  PixelSize box;  ///< It is centred in this, along a side where this is the larger.
};

Bitmap flipped(Bitmap bitmap, Flip flip);

/// Left to right. Lines are mirrored about the middle of their ends, so the turned size stays the same.
Drawing mirrored(Drawing drawing);

/// Whole degrees clockwise in [0, 360), or nothing for an object that has no heading.
using Turn = std::optional<int>;

/// Takes no memory, so limits can be checked first. Every turn gives the same square.
PixelSize sizeOf(const Drawing& drawing, bool turned);

/// The square that a bitmap or an image turns in.
PixelSize squareRound(PixelSize upright);

/// The point of the upright shape that it turns about, and that lies at the centre of its square.
Vec2 pivotOf(const Drawing& drawing);

Picture draw(const Drawing& drawing, Turn turn);

/// Overwrites `words` with the mask of what `draw` paints; only in an image does the colour matter. Allocates
/// nothing.
void drawMask(const Drawing& drawing, Turn turn, std::span<std::uint64_t> words);

/// Calls `visit(y, left, right)` for the pixels that the line covers in each row, from the top.
void forEachRun(const Line& line, const std::function<void(int, int, int)>& visit);

Picture drawRectangle(PixelSize size, Color color);

/// With a smooth edge.
Picture drawCircle(int diameter, Color color);

}  // namespace xge
