#include "language/tiled/objects.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "collide/convex_pieces.hpp"
#include "language/decimal_comma.hpp"

namespace xge::tmx {
namespace {

Tag modelOf(const Tag& object, Files& files) {
  if (!object.has("template")) return object;
  const Tag root = files.follow(object, "template", "template");
  const std::optional<Tag> model = root.child("object");
  if (!model) root.fail("this template has no <object>");
  return *model;
}

std::optional<Tag> shapeOf(const Tag& object) {
  for (const std::string_view name : {"point", "ellipse", "capsule", "polygon", "polyline", "text"}) {
    if (const auto shape = object.child(name)) return shape;
  }
  return std::nullopt;
}

std::vector<Vec2> pointsOf(const Tag& shape) {
  std::vector<Vec2> points;
  for (std::string_view rest = trimmed(shape.text("points")); !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find(' '));
    const std::size_t comma = pair.find(',');
    const auto x = parseCoordinate(pair.substr(0, comma));
    const auto y = comma == std::string_view::npos ? std::nullopt : parseCoordinate(pair.substr(comma + 1));
    if (!x || !y) {
      // One comma belongs there.
      shape.fail("{} is not a point such as '16,-8'{}", inQuotes(pair),
                 comma == pair.rfind(',') ? "" : commaAdvice(pair));
    }
    points.push_back({*x, *y});
    rest = trimmed(rest.substr(pair.size()));
  }
  if (points.size() > limits::polygonPoints) {
    shape.fail("this has {} points, past the limit of {}; in Tiled, draw it as several objects",
               points.size(), limits::polygonPoints);
  }
  if (shape.element().name == "polygon" && findCrossing(points)) {
    shape.refuse("a polygon that crosses or touches itself",
                 "move its points apart with the Edit Polygons tool");
  }
  return points;
}

}  // namespace

Object::Object(const Tag& own, Files& files) : own_(own), model_(modelOf(own, files)), shape_(shapeOf(own)) {
  if (!shape_) shape_ = shapeOf(model_);
}

const Tag& Object::holderOf(std::string_view attribute) const { return own_.has(attribute) ? own_ : model_; }

std::string_view Object::className() const { return (own_.className().empty() ? model_ : own_).className(); }

bool Object::isCircle() const {
  return shape_ && shape_->element().name == "ellipse" && size().x == size().y;
}

Figure Object::figure() const {
  Figure figure = uprightFigure();
  const double degrees = rotation();
  for (Vec2& point : figure.points) point = rotated(point, degrees);
  return figure;
}

Figure Object::uprightFigure() const {
  const Vec2 sides = size();
  if (!shape_) return figureOf({{}, sides});
  const std::string& kind = shape_->element().name;
  if (kind == "text") {
    own_.refuse("a text object", "delete or hide it, and give the game an object with <text>");
  }
  if (kind == "point") return {};
  if (kind == "ellipse") return roundedBox(sides, sides * 0.5);
  if (kind == "capsule") return roundedBox(sides, Vec2{0.5, 0.5} * std::min(sides.x, sides.y));
  return {pointsOf(*shape_), kind == "polygon"};
}

}  // namespace xge::tmx
