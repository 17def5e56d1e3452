#include "language/tiled/tag_writer.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace xge::tmx {

bool TagWriter::isFull() const { return written_ > limits::tiledTags; }

Element TagWriter::tag(std::string_view name, std::string text) {
  ++written_;
  if (isFull()) {
    throw Error(
        fmt::format("this map's objects, collision shapes and animation frames pass the limit of {} tags",
                    limits::tiledTags));
  }
  return {.name = std::string(name), .text = std::move(text), .offset = offset_};
}

template <typename... Children>
Element TagWriter::holding(std::string_view name, Children... children) {
  Element parent = tag(name);
  parent.children.reserve(sizeof...(children));
  (parent.children.push_back(std::move(children)), ...);
  return parent;
}

Element TagWriter::number(std::string_view name, double value) {
  return tag(name, value == 0 ? "0" : fmt::format("{}", value));
}

Element TagWriter::point(std::string_view name, Vec2 place) {
  return holding(name, number("x", place.x), number("y", place.y));
}

Element TagWriter::box(std::string_view name, const Box& place) {
  return holding(name, number("x", place.corner.x), number("y", place.corner.y),
                 number("width", place.size.x), number("height", place.size.y));
}

Element TagWriter::polygon(const Figure& figure) {
  Element written = tag("polygon");
  for (const Vec2 corner : figure.points) written.children.push_back(point("point", corner));
  return written;
}

Element TagWriter::shape(const std::vector<Figure>& figures) {
  Element written = tag("shape");
  for (const Figure& figure : figures) {
    if (figure.isClosed) {
      written.children.push_back(isBox(figure) ? box("box", boundsOf(figure)) : polygon(figure));
      continue;
    }
    for (std::size_t to = 1; to < figure.points.size(); ++to) {
      written.children.push_back(
          holding("line", point("from", figure.points[to - 1]), point("to", figure.points[to])));
    }
  }
  return written;
}

Element TagWriter::imageSprite(const Cutting& picture, Flips flips, double scale) {
  Element image = holding("image", tag("path", picture.path), box("crop", picture.part));
  if (scale != 1) image.children.push_back(number("scale", scale));
  // Swapping x and y is a quarter turn and then a horizontal flip.
  if (flips.diagonal) image.children.push_back(tag("rotate", "90"));
  const bool horizontal = flips.horizontal != flips.diagonal;
  if (horizontal || flips.vertical) {
    image.children.push_back(tag("flip", !horizontal ? "vertical" : flips.vertical ? "both" : "horizontal"));
  }
  return holding("sprite", std::move(image));
}

Element TagWriter::tileSprite(const Tile& tile, Flips flips, double scale) {
  Element sprite = imageSprite(tile.frames.front().picture, flips, scale);
  if (tile.solids.empty()) return sprite;

  std::vector<Figure> solids = tile.solids;
  for (Figure& solid : solids) {
    for (Vec2& corner : solid.points) corner = flips.placeOf(corner, tile.size) * scale;
  }
  sprite.children.push_back(shape(solids));
  return sprite;
}

Element TagWriter::unseen(Element drawing) {
  drawing.children.push_back(tag("color", "color.transparent"));
  return holding("sprite", std::move(drawing));
}

Element TagWriter::rectangleSprite(Vec2 size) {
  return unseen(holding("rectangle", number("width", size.x), number("height", size.y)));
}

Element TagWriter::circleSprite(double radius) { return unseen(holding("circle", number("radius", radius))); }

Element TagWriter::figureSprite(const Figure& figure, Vec2 size) {
  // A `<polygon>` is drawn even if it is not seen, which for the ground of a whole level takes too much
  // memory.
  constexpr double longestDrawn = 256;
  if (figure.isClosed && std::max(size.x, size.y) <= longestDrawn) return unseen(polygon(figure));
  Element sprite = rectangleSprite(size);
  sprite.children.push_back(shape({figure}));
  return sprite;
}

}  // namespace xge::tmx
