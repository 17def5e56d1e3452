#include "sim/sketch.hpp"

#include <algorithm>

#include "sim/world_view.hpp"

namespace xge {

void Sketch::begin(Vec2 window, Color background) {
  constexpr std::size_t turnedPixelBudget = std::size_t{16} << 20U;
  if (turnedPixels_ > turnedPixelBudget) forgetTurned();
  listed_.clear();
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
  const auto span = [&](Axis axis, double limit) {
    const double from = nearestPixel(place[axis]);
    const double to = std::max(nearestPixel(place[axis] + size[axis]), from + 1);
    return std::pair{static_cast<int>(std::clamp(from, 0.0, limit)),
                     static_cast<int>(std::clamp(to, 0.0, limit))};
  };
  const auto [left, right] = span(xAxis, list.width);
  const auto [top, bottom] = span(yAxis, list.height);
  if (left < right && top < bottom) list.quads.push_back({left, top, right - left, bottom - top, -1, color});
}

void Sketch::addArt(const Art& art, int degrees, Vec2 place) {
  const std::shared_ptr<const Picture>* picture = &art.picture;
  if (art.turning) {
    auto& turned = turned_[{&art, degrees}];
    if (!turned) {
      turned = std::make_shared<const Picture>(draw(*art.turning, degrees));
      turnedPixels_ += turned->pixels.size();
    }
    picture = &turned;
  }
  if ((*picture)->pixels.empty()) return;
  const auto [entry, isNew] = listed_.try_emplace(picture->get(), static_cast<int>(list.pictures.size()));
  if (isNew) list.pictures.push_back(*picture);
  list.quads.push_back({static_cast<int>(nearestPixel(place.x)), static_cast<int>(nearestPixel(place.y)),
                        (*picture)->width, (*picture)->height, entry->second});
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
    alpha = static_cast<std::uint8_t>(nearestPixel(alpha * opacity));
  }
}

}  // namespace xge
