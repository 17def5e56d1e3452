#include "language/looks/outline_reader.hpp"

#include <algorithm>

#include "language/looks/measurer.hpp"
#include "picture/text.hpp"

namespace xge {
namespace {

/// So that a box at 0.1 that is 0.2 wide fits in 0.3.
constexpr double slack = 1e-6;

std::string inWords(double number) { return std::string(NumberText(number).view()); }
std::string inWords(Vec2 point) { return fmt::format("({}, {})", inWords(point.x), inWords(point.y)); }

/// Of an element with an `<x>` and a `<y>`, which may be null.
Vec2 pointOf(const Element* point, Measurer& measure) {
  return {measure.length(childOf(point, "x")), measure.length(childOf(point, "y"))};
}

class ShapeReader {
public:
  ShapeReader(const ShapeRoom& room, const Numbers& numbers, Reporter& reporter)
      : room_(room), numbers_(numbers), reporter_(reporter) {}

  /// Gives none if the part is wrong.
  std::vector<Outline> piecesOf(const Element& part) {
    std::vector<Outline> pieces = part.name == "box"    ? box(part)
                                  : part.name == "line" ? line(part)
                                                        : polygon(part);
    const auto fits = [&](const Outline& piece) { return staysInside(part, piece); };
    if (!std::ranges::all_of(pieces, fits)) pieces.clear();
    return pieces;
  }

private:
  std::vector<Outline> box(const Element& part) {
    Measurer measure(numbers_, reporter_);
    const Vec2 near = pointOf(&part, measure);
    const Vec2 far = near + Vec2{measure.length(part.child("width")), measure.length(part.child("height"))};
    if (measure.failed || !liesInBox(part, {far})) return {};
    return convex(part, {near, {far.x, near.y}, far, {near.x, far.y}},
                  "its width and height must be above 0");
  }

  std::vector<Outline> line(const Element& part) {
    Measurer measure(numbers_, reporter_);
    const Vec2 from = pointOf(part.child("from"), measure);
    const Vec2 to = pointOf(part.child("to"), measure);
    const Element* thickness = part.child("thickness");
    const Vec2 along = directionOf(to - from);
    const Vec2 aside =
        Vec2{-along.y, along.x} * (0.5 * (thickness == nullptr ? 1 : measure.length(thickness)));
    if (measure.failed || !liesInBox(part, {from, to})) return {};
    return convex(part, {from - aside, to - aside, to + aside, from + aside},
                  "its ends must differ, and its thickness must be above 0");
  }

  std::vector<Outline> polygon(const Element& part) {
    auto cut = readPolygon(part, numbers_, reporter_);
    if (!cut || !liesInBox(part, cut->points)) return {};
    return std::move(cut->pieces);
  }

  std::vector<Outline> convex(const Element& part, Outline outline, std::string_view advice) {
    std::vector<Outline> pieces = convexPieces(clippedToBox(std::move(outline), room_.box));
    if (pieces.empty()) reporter_.error(part, "this <{}> has no area; {}", part.name, advice);
    return pieces;
  }

  bool liesInBox(const Element& part, const Outline& points) {
    const auto outside = std::ranges::find_if(
        points, [&](Vec2 point) { return point.x > room_.box.x + slack || point.y > room_.box.y + slack; });
    if (outside == points.end()) return true;
    reporter_.error(part, "a <shape> must lie within its sprite, which is {} by {}, but this <{}> reaches {}",
                    inWords(room_.box.x), inWords(room_.box.y), part.name, inWords(*outside));
    return false;
  }

  bool staysInside(const Element& part, const Outline& piece) {
    if (!room_.pivot) return true;
    const Vec2 pivot = *room_.pivot;
    const Vec2 farthest = std::ranges::max(piece, {}, [&](Vec2 point) { return lengthOf(point - pivot); });
    if (lengthOf(farthest - pivot) <= room_.reach + slack) return true;
    reporter_.error(
        part,
        "this <{}> would leave the object's box as it turns, at its corner {}; keep it within {} of {}, "
        "which the sprite turns about",
        part.name, inWords(farthest), inWords(room_.reach), inWords(pivot));
    return false;
  }

  const ShapeRoom& room_;
  const Numbers& numbers_;
  Reporter& reporter_;
};

}  // namespace

std::optional<CutPolygon> readPolygon(const Element& polygon, const Numbers& numbers, Reporter& reporter) {
  const std::vector<const Element*> elements = childrenNamed(polygon, "point");
  if (elements.size() > limits::polygonPoints) {
    reporter.error(polygon, "this <polygon> has {} points, past the limit of {}", elements.size(),
                   limits::polygonPoints);
    return std::nullopt;
  }
  Measurer measure(numbers, reporter);
  CutPolygon cut;
  for (const Element* point : elements) cut.points.push_back(pointOf(point, measure));
  // The structure check has reported too few.
  if (measure.failed || elements.size() < 3) return std::nullopt;

  const auto named = [&](std::size_t point) {
    return fmt::format("point {} {}", point + 1, inWords(cut.points[point]));
  };
  if (const auto crossing = findCrossing(cut.points)) {
    reporter.error(
        *elements[crossing->otherFrom],
        "an outline cannot cross or touch itself, but the edge from {} to {} meets the edge from {} to {}; "
        "list the points in order round the outline",
        named(crossing->from), named(crossing->to), named(crossing->otherFrom), named(crossing->otherTo));
    return std::nullopt;
  }
  cut.pieces = convexPieces(cut.points);
  if (!cut.pieces.empty()) return cut;
  reporter.error(polygon,
                 "this <polygon> has no area: from {} to {}, it keeps to one line or doubles back on itself",
                 named(0), named(elements.size() - 1));
  return std::nullopt;
}

std::optional<std::vector<Outline>> readShape(const Element& shape, const ShapeRoom& room,
                                              const Numbers& numbers, Reporter& reporter) {
  ShapeReader reader(room, numbers, reporter);
  std::vector<Outline> all;
  bool failed = shape.children.empty();
  for (const Element& part : shape.children) {
    const std::vector<Outline> pieces = reader.piecesOf(part);
    failed |= pieces.empty();
    all.insert(all.end(), pieces.begin(), pieces.end());
    if (all.size() > limits::shapePieces) {
      reporter.error(part, "with this <{}>, the <shape> passes the limit of {} convex pieces", part.name,
                     limits::shapePieces);
      return std::nullopt;
    }
  }
  if (failed) return std::nullopt;
  return all;
}

}  // namespace xge
