#include "sim/sketch.hpp"

#include <cmath>
#include <span>

#include "collide/geometry.hpp"

namespace xge {

void Sketch::begin(Vec2 window, Color background) {
  window_ = window;
  owner = 0;
  marks.all.clear();
  marks.layers.clear();
  marks.width = static_cast<int>(window.x);
  marks.height = static_cast<int>(window.y);
  marks.background = background;
}

void Sketch::addAtAnEdge(const Mark::Face& face, Vec2 place) {
  const Vec2 size{1.0 * face.width, 1.0 * face.height};
  if (!(place.x < window_.x && place.y < window_.y && place.x + size.x > 0 && place.y + size.y > 0)) return;
  if (face.art == nullptr) return addRectangle(place, size, face.color);
  const int x = pixelAt(place.x);
  const int y = pixelAt(place.y);
  if (x + face.width > 0 && y + face.height > 0 && x < marks.width && y < marks.height) add(x, y) = face;
}

void Sketch::addLine(Vec2 from, Vec2 way, int thickness, Color color) {
  const double margin = thickness;
  double first = 0;
  double last = 1;
  for (const Axis axis : {xAxis, yAxis}) {
    const double before = -margin - from[axis];
    const double beyond = window_[axis] + margin - from[axis];
    if (way[axis] == 0 && (before > 0 || beyond < 0)) return;
    if (way[axis] == 0) continue;
    first = std::max(first, std::min(before / way[axis], beyond / way[axis]));
    last = std::min(last, std::max(before / way[axis], beyond / way[axis]));
  }
  if (first > last) return;
  grain == 1 ? addEachRun(from + way * first, from + way * last, thickness, color)
             : addEachGrain(from + way * first, from + way * last, thickness, color);
}

void Sketch::addEachRun(Vec2 from, Vec2 to, int thickness, Color color) {
  // A line's coordinates are never negative, and each stamp has its top left on them.
  const auto at = [&](double place) { return std::max(static_cast<int>(std::floor(place + thickness)), 0); };
  const int back = thickness + thickness / 2;
  struct {
    int left = 0, top = 0, right = 0, bottom = 0;
  } block;
  const auto addBlock = [&] {
    addPixels(block.left - back, block.top - back, block.right - back, block.bottom - back, color);
  };
  forEachRun({at(from.x), at(from.y), at(to.x), at(to.y), thickness}, [&](int y, int left, int right) {
    if (left != block.left || right != block.right) {
      addBlock();
      block = {left, y, right};
    }
    block.bottom = y + 1;
  });
  addBlock();
}

/// The pieces count from its start, so those of a line that only grows stay as they were.
void Sketch::addEachGrain(Vec2 from, Vec2 to, int thickness, Color color) {
  const Vec2 way = to - from;
  const Axis along = std::abs(way.x) > std::abs(way.y) ? xAxis : yAxis;
  const Axis across = otherAxis(along);
  const double slope = way[along] == 0 ? 0 : way[across] / way[along];
  const int breadth = thickness + pixelAt((thickness - 1) * std::abs(slope));
  const auto startOf = [](double middle, int length) { return pixelAt(middle - 0.5) - length / 2; };
  const int first = startOf(from[along], thickness);
  const int last = startOf(to[along], thickness);
  const int length = std::abs(last - first) + thickness;
  for (int done = 0; done < length; done += grain) {
    const int piece = std::min(grain, length - done);
    const int start = last >= first ? first + done : first + thickness - done - piece;
    const int side = startOf(from[across] + (start + piece * 0.5 - from[along]) * slope, breadth);
    along == xAxis ? addPixels(start, side, start + piece, side + breadth, color)
                   : addPixels(side, start, side + breadth, start + piece, color);
  }
}

std::uint64_t Sketch::paintOf(const Mark& mark) const {
  return static_cast<std::uint64_t>(std::min<int>(mark.face.width, marks.width)) *
         static_cast<std::uint64_t>(std::min<int>(mark.face.height, marks.height));
}

bool Sketch::exceeds(std::size_t first, std::size_t parts) const {
  const auto some = std::span(marks.all).subspan(first);
  if (some.size() > limits::quads / parts) return true;
  std::uint64_t painted = 0;
  if (static_cast<double>(some.size() * parts) * window_.x * window_.y > limits::paintedPixels) {
    for (const Mark& mark : some) painted += paintOf(mark);
  }
  return painted > limits::paintedPixels / parts;
}

void Sketch::endLayer(std::uint64_t key, bool isLeftOut) {
  const bool isHeavy =
      key != 0 && exceeds(marks.layers.empty() ? 0 : marks.layers.back().end, 2 * mostKeyedLayers);
  marks.layers.push_back({size(), isHeavy ? 0 : key, isLeftOut});
}

void Sketch::keepWithinLimits() {
  std::uint64_t painted = 0;
  const auto isTooMuch = [&](const Mark& mark) { return (painted += paintOf(mark)) > limits::paintedPixels; };
  marks.all.erase(marks.all.begin(), std::find_if(marks.all.rbegin(), marks.all.rend(), isTooMuch).base());
  marks.layers = {{size()}};
}

void Sketch::moveInto(std::size_t first, Vec2 place, Vec2 size) {
  const auto cut = [](std::int16_t& start, std::uint16_t& length, double from, double room) {
    const int skipped = std::max(-start, 0);
    length = static_cast<std::uint16_t>(
        std::max(std::min(start + length, static_cast<int>(room)) - start - skipped, 0));
    start = static_cast<std::int16_t>(start + skipped + static_cast<int>(from));
    return static_cast<std::uint16_t>(skipped);
  };
  for (Mark& mark : std::span(marks.all).subspan(first)) {
    mark.face.cropX = cut(mark.x, mark.face.width, place.x, size.x);
    mark.face.cropY = cut(mark.y, mark.face.height, place.y, size.y);
  }
  const auto isOutside = [](const Mark& mark) { return mark.face.width == 0 || mark.face.height == 0; };
  const auto own = marks.all.begin() + static_cast<std::ptrdiff_t>(first);
  marks.all.erase(std::remove_if(own, marks.all.end(), isOutside), marks.all.end());
}

void Sketch::fade(std::size_t first, double opacity) {
  for (Mark& mark : std::span(marks.all).subspan(first)) {
    mark.face.color.a = static_cast<std::uint8_t>(pixelAt(mark.face.color.a * opacity));
  }
}

}  // namespace xge
