#include "language/tiled/entrances.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/spelling.hpp"

namespace xge::tmx {
namespace {

using Entrance = MapContent::Entrance;

Gid gidOf(const Object& object) { return Gid(object.holderOf("gid").whole("gid", 0)); }

/// The point of a tile object that its x and y give, in shares of its size.
Vec2 anchorOf(const Tag& set) {
  constexpr std::array<std::array<std::string_view, 3>, 3> names{
      {{"topleft", "top", "topright"}, {"left", "center", "right"}, {"bottomleft", "bottom", "bottomright"}}};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      if (names[row][column] == set.text("objectalignment")) return {column / 2.0, row / 2.0};
    }
  }
  return {0, 1};
}

// These two count the corner from the object's origin.

Entrance fromTile(const Object& object, TileSets& sets, TagWriter& writer) {
  auto [number, flips] = gidOf(object);
  const Tile* tile = sets.find(object.holderOf("gid"), number);
  if (tile == nullptr) object.holderOf("gid").fail("no tile set has a tile with the number {}", number);
  const Vec2 size = isZero(object.size()) ? tile->size : object.size();
  const std::optional<double> scale = tile->scaleFor(size);
  if (!scale) {
    object.tag().refuse("a tile object that is stretched by other than a whole number",
                        fmt::format("set its Width and Height to {} and {}, or to one multiple of both",
                                    tile->size.x, tile->size.y));
  }
  if (std::fmod(object.rotation(), 90) != 0) {
    object.tag().refuse("a tile object at a slant", "set its Rotation to 0, 90, 180 or 270");
  }
  const Vec2 anchor = anchorOf(tile->set);
  const Vec2 shown = flips.sizeOf(size);
  const Vec2 bottomLeft = Vec2{-anchor.x * size.x, (1 - anchor.y) * size.y} + tile->offset * *scale;
  Figure outline = figureOf({bottomLeft - Vec2{0, shown.y}, shown});
  for (Vec2& point : outline.points) point = rotated(point, object.rotation());
  for (auto turns = (std::lround(object.rotation() / 90) % 4 + 4) % 4; turns > 0; --turns) {
    flips = flips.turned();
  }

  const Box place = boundsOf(outline);
  return {.className = std::string(tile->className),
          .corner = place.corner,
          .size = place.size,
          .standsOnBottom = true,
          .sprite = writer.tileSprite(*tile, flips, *scale)};
}

Entrance fromShape(const Object& object, TagWriter& writer) {
  Figure figure = object.figure();
  const Box bounds = boundsOf(figure);
  if (isZero(snapped(bounds.size))) return {.corner = bounds.corner};
  if (object.isCircle()) {
    const double radius = std::abs(object.size().x) / 2;
    const Vec2 centre = rotated(object.size() * 0.5, object.rotation());
    const Vec2 half{radius, radius};
    return {.corner = centre - half, .size = half * 2, .sprite = writer.circleSprite(radius)};
  }
  for (Vec2& point : figure.points) point = point - bounds.corner;
  figure = tidied(std::move(figure));
  if (isBox(figure)) {
    return {.corner = bounds.corner, .size = bounds.size, .sprite = writer.rectangleSprite(bounds.size)};
  }
  // A polygon with no area is a line.
  figure.isClosed = figure.isClosed && hasExtent(figure);
  Vec2 size = boundsOf(figure).size;
  // Level or upright lines need room for their thickness.
  if (!figure.isClosed) size = {std::max(size.x, 1.0), std::max(size.y, 1.0)};
  return {.corner = bounds.corner, .size = size, .sprite = writer.figureSprite(figure, size)};
}

}  // namespace

bool showsTile(const Object& object) { return gidOf(object).number != 0; }

Entrance entranceOf(const Object& object, const LayerStyle& style, TileSets& sets, TagWriter& writer) {
  Entrance entrance = showsTile(object) ? fromTile(object, sets, writer) : fromShape(object, writer);
  entrance.name = object.name();
  if (!object.className().empty()) entrance.className = object.className();
  if (entrance.className.empty()) entrance.className = style.className;
  entrance.corner = entrance.corner + object.origin() + style.offset;
  entrance.offset = writer.offset();
  const Tag& tag = object.tag();
  entrance.where =
      fmt::format("{} in {}",
                  tag.has("id") ? fmt::format("object {}", tag.whole("id"))
                                : fmt::format("the object at {}, {}", object.origin().x, object.origin().y),
                  inQuotes(tag.fileName()));
  return entrance;
}

}  // namespace xge::tmx
