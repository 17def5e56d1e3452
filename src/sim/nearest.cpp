#include "sim/nearest.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "collide/lap_search.hpp"

namespace xge {
namespace {

using TileList = Recall::TileList;

/// The target's list, if that is quicker than searching so many cells.
const TileList* listOf(const Reader& reader, const Whom& target, double cells, std::uint32_t site) {
  Recall* recall = reader.senses.recall;
  if (recall == nullptr || target.who != Who::fixed) return nullptr;
  TileList& list = recall->tileLists[(target.objects.first + target.runs.first) % recall->tileLists.size()];
  const std::uint32_t count = countTiles(reader, target, &Flags::active);
  if (count > list.tiles.capacity() || count > cells) return nullptr;
  if (list.upheavals != recall->upheavals() || list.objects != target.objects || list.runs != target.runs) {
    list.tiles.clear();
    list = {target.objects, target.runs, recall->upheavals(), 0, false, std::move(list.tiles)};
  }
  if (!list.isListed && (list.cellsSearched += cells) > 2.0 * reader.world.model->tileCount) {
    list.isListed = true;
    anyTileOf(reader, target, &Flags::active, site, [&](const Tile& tile) {
      list.tiles.push_back({tile.body.position + tile.body.size * 0.5, tile.number, tile.standIn});
      return false;
    });
  }
  return list.isListed ? &list : nullptr;
}

/// Null if two are as near, since then it depends on the order of a search.
const ListedTile* clearlyNearest(const Reader& reader, const TileList& list, const Viewpoint& from) {
  const ListedTile* nearest = nullptr;
  double least = std::numeric_limits<double>::infinity();
  for (const ListedTile& tile : list.tiles) {
    const Vec2 way = reader.world.model->wrap.shortest(tile.centre - from.centre);
    const double square = dot(way, way);
    if (square > least || tile.number == from.tile || isGone(reader.world, tile.standIn, tile.number)) {
      continue;
    }
    nearest = square < least ? &tile : nullptr;
    least = square;
  }
  return nearest;
}

}  // namespace

std::optional<ObjectId> nearestOn(const Reader& reader, const BoxIndex& chart, Vec2 point, std::uint32_t site,
                                  const std::function<bool(ObjectId)>& passes) {
  if (chart.size() == 0) return none;
  const Model& model = *reader.world.model;
  const Wrap& wrap = model.wrap;
  ObjectId nearest = none;
  double least = std::numeric_limits<double>::infinity();
  constexpr int mostFailures = 64;
  int failures = 0;
  const auto offer = [&](ObjectId id) {
    if (failures == mostFailures) return;
    reader.senses.spend(1, site);
    const Vec2 way = wrap.shortest(reader.centre(id) - point);
    const double square = dot(way, way);
    if (square > least || (square == least && model.objects[id].rank >= model.objects[nearest].rank)) return;
    if (!passes(id)) {
      ++failures;
      return;
    }
    least = square;
    nearest = id;
  };
  const Bounds& all = chart.bounds();
  const Vec2 gap = wrap.any() ? Vec2{}
                              : Vec2{std::max({all.left - point.x, point.x - all.right, 0.0}),
                                     std::max({all.top - point.y, point.y - all.bottom, 0.0})};
  const double farthest = lengthOf(gap) + all.width() + all.height() + wrap.period.x + wrap.period.y;
  // Looks ever farther afield, in the box round what a circle has in common with the chart.
  for (double step = chart.spacing();; step *= 2) {
    const double reach = std::min(lengthOf(gap) + step, std::sqrt(least));
    const double square = reach * reach * (1 + 0x1p-40);
    const Vec2 half{std::sqrt(std::max(square - gap.y * gap.y, 0.0)),
                    std::sqrt(std::max(square - gap.x * gap.x, 0.0))};
    searchEachLap(wrap, chart, Bounds::swept(point - half, half * 2, {}), true, offer);
    if (failures == mostFailures) return std::nullopt;
    if (std::sqrt(least) <= reach || reach > farthest) return nearest;
  }
}

ObjectId nearestObject(const Reader& reader, const Viewpoint& from, const Whom& target, std::uint32_t site) {
  if (Lineups* const lineups = reader.senses.lineups) {
    const ObjectId lined = lineups->nearest(reader, from.centre, from.object, target, site);
    if (lined != none) return lined;
  }
  if (const BoxIndex* chart = reader.chartOf(target, Charts::Use::nearest, site)) {
    const auto isSeen = [&](ObjectId id) { return id != from.object && reader.world.active(id); };
    if (const auto charted = nearestOn(reader, *chart, from.centre, site, std::cref(isSeen))) return *charted;
  }
  return nearestBody(reader, from, target, &Flags::active, site);
}

Sighting nearestWithTiles(const Reader& reader, const Viewpoint& from, const Whom& target,
                          std::uint32_t site) {
  const Model& model = *reader.world.model;
  const Vec2 centre{from.centre.x, from.centre.y};
  Sighting nearest;
  double least = std::numeric_limits<double>::infinity();
  const auto offer = [&](Vec2 place, ObjectId object, std::uint32_t tile) {
    const Vec2 way = model.wrap.any() ? model.wrap.shortest(place - centre) : place - centre;
    if (dot(way, way) >= least) return;
    least = dot(way, way);
    nearest = {way, object, tile};
  };
  if (const ObjectId id = target.isOnlyTiles ? none : nearestObject(reader, from, target, site); id != none) {
    offer(reader.centre(id), id, none);
  }
  if (countTiles(reader, target, &Flags::active) == 0) return nearest;
  const auto offerTile = [&](const Tile& tile) {
    if (tile.number != from.tile) offer(tile.body.position + tile.body.size * 0.5, none, tile.number);
    return false;
  };
  const auto offerFew = [&](const Map&, ObjectId standIn) {
    const std::vector<ListedTile>& few = model.tileClasses[model.classOfStandIn(standIn)].few;
    reader.senses.spend(few.size(), site);
    for (const ListedTile& tile : few) {
      const Vec2 way = model.wrap.shortest(tile.centre - centre);
      if (dot(way, way) < least && tile.number != from.tile && !isGone(reader.world, standIn, tile.number)) {
        offer(tile.centre, none, tile.number);
      }
    }
    return few.empty();
  };
  if (target.who == Who::fixed && !anyClassLeft(reader, target, &Flags::active, offerFew)) return nearest;
  // Looks ever farther afield, until nothing beyond could be nearer.
  const Map& map = model.maps.front();
  bool hasTriedList = false;
  for (double reach = 2 * map.cell.x; reach < 16 * limits::coordinate; reach *= 2) {
    const double cells =
        std::min<double>(4 * reach * reach * map.perPixel.x * map.perPixel.y, model.tileCount);
    const TileList* list =
        hasTriedList || reach < 8 * map.cell.x ? nullptr : listOf(reader, target, cells, site);
    if (list != nullptr) {
      hasTriedList = true;
      reader.senses.spend(list->tiles.size() / cellsPassedForATest, site);
      if (const ListedTile* tile = clearlyNearest(reader, *list, from)) {
        offer(tile->centre, none, tile->number);
        break;
      }
    }
    anyTileNear(reader, target, Trail{centre}.padded({reach, reach}), site, offerTile);
    if (least <= reach * reach) break;
  }
  return nearest;
}

}  // namespace xge
