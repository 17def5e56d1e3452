#include "studio/picking.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "language/cast.hpp"
#include "sim/tiles.hpp"
#include "studio/sights.hpp"

namespace xge {
namespace {

constexpr double missed = std::numeric_limits<double>::infinity();

double gapTo(Vec2 point, Vec2 corner, Vec2 size) {
  const auto along = [&](Axis axis) {
    return std::max({corner[axis] - point[axis], point[axis] - corner[axis] - size[axis], 0.0});
  };
  return std::max(along(xAxis), along(yAxis));
}

/// A picture may be mostly clear, and what shows through it should be picked before it.
bool isClearAt(const WorldView& world, ObjectId id, Vec2 inside) {
  const Look& look = world.lookOf(id);
  if (look.arts.empty()) return look.color.a == 0;
  if (look.font || !world.artOf(id).picture || world.artOf(id).turning) return false;
  const Picture& picture = *world.artOf(id).picture;
  if (inside.x >= picture.width || inside.y >= picture.height) return true;
  return picture
             .pixels[static_cast<std::size_t>(inside.y) * picture.width + static_cast<std::size_t>(inside.x)]
             .a == 0;
}

double gapToObject(const WorldView& world, ObjectId id, const Backdrop& backdrop, Vec2 point, double slack) {
  const Model& model = *world.model;
  if (model.objects[id].isTerrain) {
    const auto any = [](const auto&) { return true; };
    const Trail spot{backdrop.corner + point - Vec2{0.25, 0.25}, {0.5, 0.5}};
    return anyTileAlong(world, model.maps[model.partOf(id).map], spot, any, any) ? 0 : missed;
  }
  double least = missed;
  const Body& body = world.body(id);
  backdrop.forEachPlace(body.position, body.size, [&](Vec2 place) {
    const double gap = gapTo(point, place, body.size);
    least = std::min(least, gap == 0 && isClearAt(world, id, point - place) ? slack : gap);
  });
  return least;
}

}  // namespace

std::vector<std::size_t> objectsAt(const World& world, GamePixel pixel, double slack) {
  const WorldView view = WorldView::reading(world);
  const Model& model = *view.model;
  const Panes shown = panesOf(view);
  const auto panes = std::span(shown.all).first(shown.count);
  const Vec2 point{pixel.x + 0.5, pixel.y + 0.5};
  std::vector<std::pair<double, std::size_t>> hits;
  Visibility visibility;
  for (const ObjectId id : visibility.find(view, panes)) {
    if (model.cast->families[model.objects[id].family].isDriver()) continue;
    forEachSight(model, panes, model.familyOf(id).scroll, [&](const Pane& pane, const Backdrop& backdrop) {
      if (gapTo(point, pane.place, pane.size) > 0) return;
      const double gap = gapToObject(view, id, backdrop, point - pane.place, slack);
      if (gap <= slack) hits.emplace_back(gap, model.objects[id].rank);
    });
  }
  std::ranges::sort(hits, [](const auto& a, const auto& b) {
    return a.first != b.first ? a.first < b.first : a.second > b.second;
  });
  std::vector<std::size_t> objects;
  objects.reserve(hits.size());
  for (const auto& hit : hits) objects.push_back(hit.second);
  return objects;
}

}  // namespace xge
