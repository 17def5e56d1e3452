#include "picture/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "base/portable_math.hpp"
#include "picture/pixels.hpp"

namespace xge {
namespace {

using Lines = std::vector<Line>;

/// Pixels of one row and one colour, from `left` up to but not including `right`.
struct Run {
  int y, left, right;
  Color color;
  bool solid = true;
};

class Rotation {
public:
  explicit Rotation(int degreesClockwise) : up_(portable::headingVector(degreesClockwise)) {}

  Vec2 operator()(Vec2 point) const {
    return {-up_.y * point.x - up_.x * point.y, up_.x * point.x - up_.y * point.y};
  }

private:
  Vec2 up_;
};

Vec2 pointAt(std::int64_t x, std::int64_t y) { return {static_cast<double>(x), static_cast<double>(y)}; }

std::int64_t lengthRoundedUp(Vec2 vector) {
  return static_cast<std::int64_t>(std::ceil(std::sqrt(dot(vector, vector))));
}

/// The middle of the box round the ends.
Vec2 centreOf(const Lines& lines) {
  if (lines.empty()) return {};
  int left = lines.front().fromX;
  int top = lines.front().fromY;
  int right = left;
  int bottom = top;
  for (const Line& line : lines) {
    left = std::min({left, line.fromX, line.toX});
    right = std::max({right, line.fromX, line.toX});
    top = std::min({top, line.fromY, line.toY});
    bottom = std::max({bottom, line.fromY, line.toY});
  }
  return (pointAt(left, top) + pointAt(right, bottom)) * 0.5;
}

/// How far from the centre any turn of the lines can paint.
std::int64_t reachOf(const Lines& lines, Vec2 centre) {
  std::int64_t farthest = 0;
  int thickest = 0;
  for (const Line& line : lines) {
    farthest = std::max({farthest, lengthRoundedUp(pointAt(line.fromX, line.fromY) - centre),
                         lengthRoundedUp(pointAt(line.toX, line.toY) - centre)});
    thickest = std::max(thickest, line.thickness);
  }
  return farthest + thickest;
}

PixelSize measure(const Lines& lines, bool turned) {
  if (turned) {
    const std::int64_t side = 2 * reachOf(lines, centreOf(lines)) + 1;
    return {side, side};
  }
  PixelSize size;
  for (const Line& line : lines) {
    size.width = std::max(size.width, std::int64_t{line.thickness} + std::max(line.fromX, line.toX));
    size.height = std::max(size.height, std::int64_t{line.thickness} + std::max(line.fromY, line.toY));
  }
  return size;
}

PixelSize measure(const Bitmap& bitmap, bool turned) {
  if (bitmap.rows.empty()) return {};
  const PixelSize size{std::int64_t{bitmap.scale} * std::ssize(bitmap.rows.front()),
                       std::int64_t{bitmap.scale} * std::ssize(bitmap.rows)};
  return turned ? squareRound(size) : size;
}

PixelSize measure(const Image& image, bool turned) {
  const PixelSize size{image->width, image->height};
  return turned ? squareRound(size) : size;
}

/// The middle of the box round the points.
Vec2 centreOf(const Polygon& polygon) {
  const auto [left, right] = std::ranges::minmax(polygon.points, {}, &Vec2::x);
  const auto [top, bottom] = std::ranges::minmax(polygon.points, {}, &Vec2::y);
  return Vec2{left.x + right.x, top.y + bottom.y} * 0.5;
}

PixelSize measure(const Polygon& polygon, bool turned) {
  if (!turned) {
    return {static_cast<std::int64_t>(std::ceil(polygon.size.x)),
            static_cast<std::int64_t>(std::ceil(polygon.size.y))};
  }
  return {2 * polygon.reach, 2 * polygon.reach};
}

/// The squares stamped along a line cover one run in each row, from the first that reaches the row to the
/// last.
template <typename Paint>
void rasteriseLine(Line line, const Paint& paint) {
  if (line.fromY > line.toY) {
    std::swap(line.fromX, line.toX);
    std::swap(line.fromY, line.toY);
  }
  const int steps = std::max({std::abs(line.toX - line.fromX), line.toY - line.fromY, 1});
  const auto along = [steps](int from, int to, int step) {
    return (2 * (from * (steps - step) + to * step) + steps) / (2 * steps);
  };
  int first = 0;
  int last = 0;
  for (int y = line.fromY; y < line.toY + line.thickness; ++y) {
    while (along(line.fromY, line.toY, first) + line.thickness <= y) ++first;
    while (last < steps && along(line.fromY, line.toY, last + 1) <= y) ++last;
    const int firstX = along(line.fromX, line.toX, first);
    const int lastX = along(line.fromX, line.toX, last);
    paint(Run{y, std::min(firstX, lastX), std::max(firstX, lastX) + line.thickness, line.color});
  }
}

template <typename Paint>
void rasterise(const Lines& lines, Turn turn, const Paint& paint) {
  if (!turn) {
    for (const Line& line : lines) rasteriseLine(line, paint);
    return;
  }
  const Vec2 centre = centreOf(lines);
  const std::int64_t reach = reachOf(lines, centre);
  const Rotation rotate(*turn);
  const auto turnEnd = [&](int& x, int& y) {
    const Vec2 end = pointAt(reach, reach) + rotate(pointAt(x, y) - centre);
    x = static_cast<int>(std::round(end.x));
    y = static_cast<int>(std::round(end.y));
  };
  for (Line line : lines) {
    turnEnd(line.fromX, line.fromY);
    turnEnd(line.toX, line.toY);
    rasteriseLine(line, paint);
  }
}

/// Each pixel takes the one of the upright picture that lies under its centre, from `pixelAt(x, y)`. Calls
/// `visit(y, left, right, pixel)` for each run of equal pixels but those that are `clear`.
template <typename Pixel, typename PixelAt, typename Visit>
void sample(PixelSize uprightSize, Turn turn, Pixel clear, const PixelAt& pixelAt, const Visit& visit) {
  const PixelSize size = turn ? squareRound(uprightSize) : uprightSize;
  const Vec2 upright = pointAt(uprightSize.width, uprightSize.height);
  const Vec2 centre = pointAt(size.width - 1, size.height - 1) * 0.5;
  const Rotation turnBack(-turn.value_or(0));
  const auto pixelUnder = [&](int x, int y) -> Pixel {
    const Vec2 under = turnBack(pointAt(x, y) - centre) + upright * 0.5;
    if (under.x < 0 || under.y < 0 || under.x >= upright.x || under.y >= upright.y) return clear;
    return pixelAt(static_cast<int>(under.x), static_cast<int>(under.y));
  };
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width;) {
      const int left = x;
      const Pixel pixel = pixelUnder(x++, y);
      while (x < size.width && pixelUnder(x, y) == pixel) ++x;
      if (pixel != clear) visit(y, left, x, pixel);
    }
  }
}

template <typename Paint>
void rasteriseUpright(const Bitmap& bitmap, const Paint& paint) {
  int top = 0;
  for (const std::u32string& row : bitmap.rows) {
    for (std::size_t left = 0, right = 0; left < row.size(); left = right) {
      right = std::min(row.find_first_not_of(row[left], left), row.size());
      if (row[left] == U'.') continue;
      Run run{top, static_cast<int>(left) * bitmap.scale, static_cast<int>(right) * bitmap.scale,
              bitmap.inks.at(row[left])};
      for (; run.y < top + bitmap.scale; ++run.y) paint(run);
    }
    top += bitmap.scale;
  }
}

template <typename Paint>
void rasterise(const Bitmap& bitmap, Turn turn, const Paint& paint) {
  if (!turn) return rasteriseUpright(bitmap, paint);
  const auto characterAt = [&](int x, int y) {
    return bitmap
        .rows[static_cast<std::size_t>(y / bitmap.scale)][static_cast<std::size_t>(x / bitmap.scale)];
  };
  sample(measure(bitmap, false), turn, U'.', characterAt,
         [&](int y, int left, int right, char32_t character) {
           paint(Run{y, left, right, bitmap.inks.at(character)});
         });
}

template <typename Paint>
void rasterise(const Image& image, Turn turn, const Paint& paint) {
  const auto colorAt = [&](int x, int y) { return rowOf(*image, y)[x]; };
  sample(measure(image, false), turn, Color{}, colorAt, [&](int y, int left, int right, Color color) {
    paint(Run{y, left, right, color, isSolid(color)});
  });
}

/// The first pixel to the right of an edge, in the row whose centres are at `y`. It depends on the edge
/// alone, so polygons that share one agree.
int firstPixelPast(Vec2 top, Vec2 bottom, double y) {
  const double x = top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y) - 0.5;
  return static_cast<int>(bottom.x > top.x ? std::floor(x) + 1 : std::ceil(x));
}

template <typename Paint>
void rasterise(const Polygon& polygon, Turn turn, const Paint& paint) {
  const PixelSize size = measure(polygon, turn.has_value());
  std::span<const Vec2> points = polygon.points;
  std::array<Vec2, limits::polygonPoints> turned;
  if (turn) {
    const Rotation rotate(*turn);
    const Vec2 centre = centreOf(polygon);
    const Vec2 middle = pointAt(size.width, size.height) * 0.5;
    std::ranges::transform(points, turned.begin(),
                           [&](Vec2 point) { return middle + rotate(point - centre); });
    points = std::span(turned).first(points.size());
  }
  std::array<int, limits::polygonPoints> ends{};
  for (int y = 0; y < size.height; ++y) {
    const double centres = y + 0.5;
    std::size_t count = 0;
    Vec2 previous = points.back();
    for (const Vec2 point : points) {
      const auto [top, bottom] =
          previous.y < point.y ? std::pair{previous, point} : std::pair{point, previous};
      if (top.y <= centres && centres < bottom.y) {
        ends[count++] = std::clamp(firstPixelPast(top, bottom, centres), 0, static_cast<int>(size.width));
      }
      previous = point;
    }
    std::ranges::sort(std::span(ends).first(count));
    for (std::size_t end = 0; end < count; end += 2) paint(Run{y, ends[end], ends[end + 1], polygon.color});
  }
}

PixelSize measureShape(const Drawing& drawing, bool turned) {
  return std::visit([turned](const auto& shape) { return measure(shape, turned); }, drawing.shape);
}

template <typename Paint>
void rasteriseInBox(const Drawing& drawing, Turn turn, const Paint& paint) {
  const PixelSize size = measureShape(drawing, turn.has_value());
  const PixelSize margin = marginIn(boxRound(size, drawing.box), size);
  const auto paintShifted = [&, x = static_cast<int>(margin.width),
                             y = static_cast<int>(margin.height)](const Run& run) {
    paint(Run{run.y + y, run.left + x, run.right + x, run.color, run.solid});
  };
  std::visit([&](const auto& shape) { rasterise(shape, turn, paintShifted); }, drawing.shape);
}

void setBits(std::span<std::uint64_t> row, std::size_t from, std::size_t to) {
  while (from < to) {
    const std::size_t count = std::min(to - from, 64 - from % 64);
    row[from / 64] |= (~std::uint64_t{0} >> (64 - count)) << (from % 64);
    from += count;
  }
}

}  // namespace

Polygon polygonThrough(std::vector<Vec2> points, Color color) {
  const Vec2 size{std::ranges::max(points, {}, &Vec2::x).x, std::ranges::max(points, {}, &Vec2::y).y};
  Polygon polygon{std::move(points), color, size};
  const Vec2 centre = centreOf(polygon);
  for (const Vec2 point : polygon.points) {
    polygon.reach = std::max(polygon.reach, lengthRoundedUp(point - centre));
  }
  return polygon;
}

Bitmap flipped(Bitmap bitmap, Flip flip) {
  if (swapsTopAndBottom(flip)) std::ranges::reverse(bitmap.rows);
  if (swapsLeftAndRight(flip)) {
    for (std::u32string& row : bitmap.rows) std::ranges::reverse(row);
  }
  return bitmap;
}

Drawing mirrored(Drawing drawing) {
  if (auto* bitmap = std::get_if<Bitmap>(&drawing.shape)) {
    *bitmap = flipped(std::move(*bitmap), Flip::horizontal);
  } else if (auto* image = std::get_if<Image>(&drawing.shape)) {
    *image = std::make_shared<const Picture>(flipped(**image, Flip::horizontal));
  } else if (auto* polygon = std::get_if<Polygon>(&drawing.shape)) {
    for (Vec2& point : polygon->points) point.x = polygon->size.x - point.x;
  } else {
    auto& lines = std::get<Lines>(drawing.shape);
    const auto leftPlusRight = static_cast<int>(2 * centreOf(lines).x);
    for (Line& line : lines) {
      line.fromX = leftPlusRight - line.fromX;
      line.toX = leftPlusRight - line.toX;
    }
  }
  return drawing;
}

PixelSize squareRound(PixelSize upright) {
  const std::int64_t side = lengthRoundedUp(pointAt(upright.width, upright.height));
  return {side, side};
}

Vec2 pivotOf(const Drawing& drawing) {
  if (const auto* polygon = std::get_if<Polygon>(&drawing.shape)) return centreOf(*polygon);
  // A line's ends are pixels, whose centres lie half a pixel on.
  if (const auto* lines = std::get_if<Lines>(&drawing.shape)) return centreOf(*lines) + Vec2{0.5, 0.5};
  const PixelSize size = measureShape(drawing, false);
  return pointAt(size.width, size.height) * 0.5;
}

PixelSize sizeOf(const Drawing& drawing, bool turned) {
  return boxRound(measureShape(drawing, turned), drawing.box);
}

Picture draw(const Drawing& drawing, Turn turn) {
  Picture picture = blankPicture(sizeOf(drawing, turn.has_value()));
  const auto paint = [&picture](const Run& run) {
    std::fill(rowOf(picture, run.y) + run.left, rowOf(picture, run.y) + run.right, run.color);
  };
  rasteriseInBox(drawing, turn, paint);
  return picture;
}

void drawMask(const Drawing& drawing, Turn turn, std::span<std::uint64_t> words) {
  const std::size_t stride = wordsPerRow(sizeOf(drawing, turn.has_value()).width);
  std::fill(words.begin(), words.end(), 0);
  const auto paint = [&](const Run& run) {
    if (!run.solid) return;
    setBits(words.subspan(static_cast<std::size_t>(run.y) * stride, stride),
            static_cast<std::size_t>(run.left), static_cast<std::size_t>(run.right));
  };
  rasteriseInBox(drawing, turn, paint);
}

void forEachRun(const Line& line, const std::function<void(int, int, int)>& visit) {
  rasteriseLine(line, [&](const Run& run) { visit(run.y, run.left, run.right); });
}

Picture drawRectangle(PixelSize size, Color color) {
  Picture picture = blankPicture(size);
  std::ranges::fill(picture.pixels, color);
  return picture;
}

Picture drawCircle(int diameter, Color color) {
  diameter = std::max(diameter, 0);
  Picture picture = blankPicture({diameter, diameter});
  const Vec2 centre = pointAt(diameter - 1, diameter - 1) * 0.5;
  for (int y = 0; y < diameter; ++y) {
    Color* const row = rowOf(picture, y);
    for (int x = 0; x < diameter; ++x) {
      const Vec2 offset = pointAt(x, y) - centre;
      const double coverage = std::clamp((diameter + 1) / 2.0 - std::sqrt(dot(offset, offset)), 0.0, 1.0);
      row[x] = {color.r, color.g, color.b, static_cast<std::uint8_t>(std::round(coverage * color.a))};
    }
  }
  return picture;
}

}  // namespace xge
