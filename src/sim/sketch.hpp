#pragma once

#include <algorithm>
#include <cstddef>

#include "base/limits.hpp"
#include "base/vec2.hpp"
#include "picture/marks.hpp"

namespace xge {

/// A frame's marks in the making. Places are in the window.
class Sketch {
public:
  Marks marks;
  std::uint32_t owner = 0;  ///< Of those that are added next.
  /// So many pixels will be shrunk to one, and a line need be no finer.
  int grain = 1;

  void begin(Vec2 window, Color background);

  [[gnu::always_inline]] void addRectangle(Vec2 place, Vec2 size, Color color) {
    if (color.a == 0 || size.x == 0 || size.y == 0) return;
    const auto span = [](double start, double length, double limit) {
      const auto nearWindow = [&](double edge) { return pixelAt(std::min(std::max(edge, -2.0), limit + 2)); };
      const int from = nearWindow(start);
      return std::pair{from, std::max(nearWindow(start + length), from + 1)};
    };
    const auto [left, right] = span(place.x, size.x, window_.x);
    const auto [top, bottom] = span(place.y, size.y, window_.y);
    addPixels(left, top, right, bottom, color);
  }

  /// The part of it that lies in the window, as rectangles.
  void addLine(Vec2 from, Vec2 way, int thickness, Color color);

  /// The face is not empty.
  [[gnu::always_inline]] void addFace(const Mark::Face& face, Vec2 place) {
    const Vec2 size{1.0 * face.width, 1.0 * face.height};
    if (!holds(place, size)) return addAtAnEdge(face, place);
    const int x = pixelInside(place.x);
    const int y = pixelInside(place.y);
    Mark::Face& added = add(x, y) = face;
    if (face.art != nullptr) return;
    // Each side is rounded by itself, so that rectangles which meet leave no seam.
    added.width = static_cast<std::uint16_t>(pixelInside(place.x + size.x) - x);
    added.height = static_cast<std::uint16_t>(pixelInside(place.y + size.y) - y);
  }

  [[gnu::always_inline]] void addArt(const Art& art, int degrees, Vec2 place) {
    if (art.size.width == 0 || art.size.height == 0) return;
    if (!holds(place, {1, 1})) return addAtAnEdge(faceOf(art, degrees), place);
    add(pixelInside(place.x), pixelInside(place.y)) = faceOf(art, degrees);
  }

  /// A heavy one loses its key, so all that can be left out of a frame is a small part of the limits.
  void endLayer(std::uint64_t key, bool isLeftOut);

  std::size_t size() const { return marks.all.size(); }
  bool isFull() const { return size() >= limits::quads; }
  /// Whether, with the layers that were left out, there might be too much to draw.
  bool isNearALimit() const { return exceeds(0, 2); }
  /// Makes them all one layer, without the rearmost if a renderer would take too long over them.
  void keepWithinLimits();

  // These two change the marks from `first` on.
  /// They were drawn as if that part of the window were its top left, and are cut off at its sides.
  void moveInto(std::size_t first, Vec2 place, Vec2 size);
  void fade(std::size_t first, double opacity);

private:
  /// `nearestPixel` for a place that fits in an `int`, without a call to the C library.
  static int pixelAt(double place) {
    const double above = place + 0.5;
    const auto cut = static_cast<int>(above);
    return cut - (cut > above ? 1 : 0);
  }

  /// Whether all of that box is in the window.
  [[gnu::always_inline]] bool holds(Vec2 place, Vec2 size) const {
    const Vec2 room = window_ - (place + size);
    return std::min(std::min(place.x, place.y), std::min(room.x, room.y)) >= 0;
  }

  /// `pixelAt` for a place that is not negative.
  // NOLINTNEXTLINE(bugprone-incorrect-roundings)
  static int pixelInside(double place) { return static_cast<int>(place + 0.5); }

  /// The face is filled in where it lies: copying one that has just been put together stalls the processor.
  [[gnu::always_inline]] Mark::Face& add(int x, int y) {
    Mark& mark = marks.all.emplace_back();
    mark.x = static_cast<std::int16_t>(x);
    mark.y = static_cast<std::int16_t>(y);
    mark.owner = owner;
    return mark.face;
  }

  void addAtAnEdge(const Mark::Face& face, Vec2 place);
  /// Whether those from `first` on come to more than one in so many parts of a limit.
  bool exceeds(std::size_t first, std::size_t parts) const;
  std::uint64_t paintOf(const Mark& mark) const;

  [[gnu::always_inline]] void addPixels(int left, int top, int right, int bottom, Color color) {
    left = std::max(left, 0);
    top = std::max(top, 0);
    right = std::min(right, marks.width);
    bottom = std::min(bottom, marks.height);
    if (left >= right || top >= bottom) return;
    Mark::Face& face = add(left, top);
    face.width = static_cast<std::uint16_t>(right - left);
    face.height = static_cast<std::uint16_t>(bottom - top);
    face.color = color;
  }

  // Both take a line that lies near the window.
  void addEachRun(Vec2 from, Vec2 to, int thickness, Color color);
  void addEachGrain(Vec2 from, Vec2 to, int thickness, Color color);

  Vec2 window_;
};

}  // namespace xge
