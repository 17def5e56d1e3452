#include "sim/nearest.hpp"

#include <cmath>
#include <limits>

namespace xge {

std::optional<Sighting> nearestTo(const Reader& reader, ObjectId from, const Whom& target,
                                  std::uint32_t site) {
  const Model& model = *reader.world.model;
  const Vec2 centre = reader.centre(from);
  std::optional<Sighting> nearest;
  double least = std::numeric_limits<double>::infinity();
  const auto offer = [&](Vec2 place, ObjectId object, std::uint32_t tile) {
    const Vec2 way = model.wrap.any() ? model.wrap.shortest(place - centre) : place - centre;
    if (dot(way, way) >= least) return;
    least = dot(way, way);
    nearest = {way, object, tile};
  };
  reader.forEach(target, &Flags::active, site, [&](ObjectId id) {
    if (id != from) offer(reader.centre(id), id, none);
    return true;
  });
  if (!mayHaveTiles(reader, target) || countTiles(reader, target, &Flags::active) == 0) return nearest;
  // Looks ever farther afield, until nothing beyond could be nearer.
  for (double reach = 2 * model.maps.front().cell.x; reach < 16 * limits::coordinate; reach *= 2) {
    anyTileNear(reader, target, Trail{centre}.padded({reach, reach}), site, [&](const Tile& tile) {
      offer(tile.body.position + tile.body.size * 0.5, none, tile.number);
      return false;
    });
    if (least <= reach * reach) break;
  }
  return nearest;
}

}  // namespace xge
