#include "sim/sketch.hpp"

#include <algorithm>
#include <cmath>

namespace xge {
namespace {

/// `nearestPixel` for a place that fits in an `int`, without a call to the C library.
int pixelAt(double place) {
  const double above = place + 0.5;
  const auto cut = static_cast<int>(above);
  return cut - (cut > above ? 1 : 0);
}

}  // namespace

void Sketch::begin(Vec2 window, Color background) {
  constexpr std::size_t turnedPixelBudget = std::size_t{16} << 20U;
  if (turnedPixels_ > turnedPixelBudget) forgetTurned();
  listed_.clear();
  latest_ = nullptr;
  list.pictures.clear();
  list.quads.clear();
  list.width = static_cast<int>(window.x);
  list.height = static_cast<int>(window.y);
  list.background = background;
}

void Sketch::forgetTurned() {
  turned_.clear();
  turnedPixels_ = 0;
}

void Sketch::addRectangle(Vec2 place, Vec2 size, Color color) {
  if (color.a == 0 || size.x == 0 || size.y == 0) return;
  const auto span = [](double start, double length, int limit) {
    const auto nearWindow = [&](double edge) { return pixelAt(std::min(std::max(edge, -2.0), limit + 2.0)); };
    const int from = nearWindow(start);
    return std::pair{std::max(from, 0), std::min(std::max(nearWindow(start + length), from + 1), limit)};
  };
  const auto [left, right] = span(place.x, size.x, list.width);
  const auto [top, bottom] = span(place.y, size.y, list.height);
  if (left < right && top < bottom) addQuad(left, top, right - left, bottom - top).color = color;
}

void Sketch::addLine(Vec2 from, Vec2 way, int thickness, Color color) {
  const Vec2 window = toVec2({list.width, list.height});
  const double margin = thickness;
  double first = 0;
  double last = 1;
  for (const Axis axis : {xAxis, yAxis}) {
    const double before = -margin - from[axis];
    const double beyond = window[axis] + margin - from[axis];
    if (way[axis] == 0 && (before > 0 || beyond < 0)) return;
    if (way[axis] == 0) continue;
    first = std::max(first, std::min(before / way[axis], beyond / way[axis]));
    last = std::min(last, std::max(before / way[axis], beyond / way[axis]));
  }
  if (first > last) return;

  // A line's coordinates are never negative, and each stamp has its top left on them.
  const auto at = [&](double share, Axis axis) {
    return std::max(static_cast<int>(std::floor(from[axis] + way[axis] * share + margin)), 0);
  };
  const int back = thickness + thickness / 2;
  std::vector<Quad>& quads = list.quads;
  const std::size_t earlier = quads.size();
  forEachRun({at(first, xAxis), at(first, yAxis), at(last, xAxis), at(last, yAxis), thickness},
             [&](int y, int left, int right) {
               const Quad run{left - back, y - back, right - left, 1, -1, color};
               if (quads.size() > earlier && quads.back().x == run.x && quads.back().width == run.width) {
                 ++quads.back().height;
               } else {
                 quads.push_back(run);
               }
             });
}

void Sketch::addArt(const Art& art, int degrees, Vec2 place) {
  const std::shared_ptr<const Picture>* picture = &art.picture;
  if (art.turning) {
    auto& turned = turned_[{&art, degrees}];
    if (!turned) {
      if (turnedPixels_ * sizeof(Color) > limits::pictureBytes) return;
      turned = std::make_shared<const Picture>(draw(*art.turning, degrees));
      turnedPixels_ += turned->pixels.size();
    }
    picture = &turned;
  }
  const Picture& shown = **picture;
  if (&shown != latest_) {
    if (shown.pixels.empty()) return;
    const auto [entry, isNew] = listed_.try_emplace(&shown, static_cast<int>(list.pictures.size()));
    if (isNew) list.pictures.push_back(*picture);
    latest_ = &shown;
    latestIndex_ = entry->second;
  }
  addQuad(pixelAt(place.x), pixelAt(place.y), shown.width, shown.height).picture = latestIndex_;
}

/// It is filled in where it lies: copying one that has just been put together stalls the processor.
Quad& Sketch::addQuad(int x, int y, int width, int height) {
  Quad& quad = list.quads.emplace_back();
  quad.x = x;
  quad.y = y;
  quad.width = width;
  quad.height = height;
  return quad;
}

void Sketch::dropExcessPaint() {
  const auto area = [](int width, int height) {
    return static_cast<std::uint64_t>(width) * static_cast<std::uint64_t>(height);
  };
  if (list.quads.size() * area(list.width, list.height) <= limits::paintedPixels) return;
  std::uint64_t painted = 0;
  const auto isTooMuch = [&](const Quad& quad) {
    painted += area(std::min(quad.width, list.width), std::min(quad.height, list.height));
    return painted > limits::paintedPixels;
  };
  list.quads.erase(list.quads.begin(),
                   std::find_if(list.quads.rbegin(), list.quads.rend(), isTooMuch).base());
}

void Sketch::moveInto(std::size_t first, Vec2 place, Vec2 size) {
  const auto cut = [](int& start, int& length, int& skipped, double from, double room) {
    skipped = std::max(-start, 0);
    length = std::min(start + length, static_cast<int>(room)) - start - skipped;
    start += skipped + static_cast<int>(from);
  };
  for (Quad& quad : std::span(list.quads).subspan(first)) {
    cut(quad.x, quad.width, quad.cropX, place.x, size.x);
    cut(quad.y, quad.height, quad.cropY, place.y, size.y);
  }
  const auto isOutside = [](const Quad& quad) { return quad.width <= 0 || quad.height <= 0; };
  const auto own = list.quads.begin() + static_cast<std::ptrdiff_t>(first);
  list.quads.erase(std::remove_if(own, list.quads.end(), isOutside), list.quads.end());
}

void Sketch::fade(std::size_t first, double opacity) {
  for (Quad& quad : std::span(list.quads).subspan(first)) {
    std::uint8_t& alpha = quad.picture < 0 ? quad.color.a : quad.opacity;
    alpha = static_cast<std::uint8_t>(pixelAt(alpha * opacity));
  }
}

}  // namespace xge
