#include "sim/nearest.hpp"

#include <cmath>
#include <limits>

namespace xge {

std::optional<Sighting> nearestTo(const Reader& reader, const Viewpoint& from, const Whom& target,
                                  std::uint32_t site) {
  const Model& model = *reader.world.model;
  const Vec2 centre = from.centre;
  std::optional<Sighting> nearest;
  double least = std::numeric_limits<double>::infinity();
  const auto offer = [&](Vec2 place, ObjectId object, std::uint32_t tile) {
    const Vec2 way = model.wrap.any() ? model.wrap.shortest(place - centre) : place - centre;
    if (dot(way, way) >= least) return;
    least = dot(way, way);
    nearest = {way, object, tile};
  };
  reader.forEach(target, &Flags::active, site, [&](ObjectId id) {
    if (id != from.object) offer(reader.centre(id), id, none);
    return true;
  });
  if (countTiles(reader, target, &Flags::active) == 0) return nearest;
  const auto offerTile = [&](const Tile& tile) {
    if (tile.number != from.tile) offer(tile.body.position + tile.body.size * 0.5, none, tile.number);
    return false;
  };
  const auto offerFew = [&](const Map&, ObjectId standIn) {
    const std::vector<std::uint32_t>& few = model.tileClasses[model.classOfStandIn(standIn)].few;
    reader.senses.spend(few.size(), site);
    for (const std::uint32_t number : few) {
      if (!isGone(reader.world, standIn, number)) offerTile(tileNumbered(reader.world, number).value());
    }
    return few.empty();
  };
  if (target.who == Who::fixed && !anyClassLeft(reader, target, &Flags::active, offerFew)) return nearest;
  // Looks ever farther afield, until nothing beyond could be nearer.
  for (double reach = 2 * model.maps.front().cell.x; reach < 16 * limits::coordinate; reach *= 2) {
    anyTileNear(reader, target, Trail{centre}.padded({reach, reach}), site, offerTile);
    if (least <= reach * reach) break;
  }
  return nearest;
}

}  // namespace xge
