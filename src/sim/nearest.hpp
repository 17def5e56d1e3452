#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>

#include "sim/reader.hpp"
#include "sim/tile_search.hpp"

/// The ways from an object's centre to the centres of others, the short way round.
namespace xge {

struct Sighting {
  Vec2 way;
  ObjectId object = none;
  std::uint32_t tile = none;

  bool isOfAnything() const { return (object & tile) != none; }
};

/// An object or a tile, to look from.
struct Viewpoint {
  Vec2 centre;
  ObjectId object = none;
  std::uint32_t tile = none;
};

/// The nearest to a point of the charted objects that pass a test, and of those the first; or `none`. It
/// gives up if many fail, as looking through them all is then quicker.
std::optional<ObjectId> nearestOn(const Reader& reader, const BoxIndex& chart, Vec2 point, std::uint32_t site,
                                  const std::function<bool(ObjectId)>& passes);
/// Whether the world does not wrap, and objects lie where their bodies say.
inline bool arePlacesPlain(const Reader& reader) {
  return !reader.world.model->wrap.any() && !reader.isInMidMove();
}

/// The first of the nearest whose bit in `among(flags)` is set, or `none`.
template <typename Among>
ObjectId nearestBody(const Reader& reader, const Viewpoint& from, const Whom& target, Among among,
                     std::uint32_t site) {
  const WorldView& world = reader.world;
  const Duo centre{from.centre.x, from.centre.y};
  ObjectId nearest = none;
  double least = std::numeric_limits<double>::infinity();
  const auto lookAlong = [&](auto wayTo) {
    reader.forEachWordOf(target, site, [&](std::uint32_t word, Bits bits) {
      bits &= std::invoke(among, world.flags[word]) & ~(wordOf(from.object) == word ? bitOf(from.object) : 0);
      std::size_t visited = 0;
      forEachBit(word, bits, [&](ObjectId id) {
        const Duo way = wayTo(id);
        const double square = (way * way)[0] + (way * way)[1];
        nearest = square < least ? id : nearest;
        least = std::min(square, least);
        ++visited;
      });
      reader.senses.spend(visited, site);
      return true;
    });
  };
  const auto plainWayTo = [&](ObjectId id) {
    const Body& body = world.placedBody(id);
    return duoOf(body.position) + duoOf(body.size) * 0.5 - centre;
  };
  if (reader.isInMidMove()) {
    lookAlong(
        [&](ObjectId id) { return duoOf(world.model->wrap.shortest(reader.centre(id) - from.centre)); });
  } else if (world.model->wrap.any()) {
    lookAlong([&](ObjectId id) { return world.model->wrap.shortest(plainWayTo(id)); });
  } else {
    lookAlong(plainWayTo);
  }
  return nearest;
}

/// The nearest active object of a target, other than `from`; or `none`.
ObjectId nearestObject(const Reader& reader, const Viewpoint& from, const Whom& target, std::uint32_t site);
Sighting nearestWithTiles(const Reader& reader, const Viewpoint& from, const Whom& target,
                          std::uint32_t site);

/// The same for objects and tiles.
[[gnu::always_inline]] inline Sighting nearestTo(const Reader& reader, const Viewpoint& from,
                                                 const Whom& target, std::uint32_t site) {
  if (target.hasTiles) return nearestWithTiles(reader, from, target, site);
  ObjectId id = none;
  if (!target.isOne()) {
    id = nearestObject(reader, from, target, site);
  } else if (const Range one = reader.objectsOf(target);
             !one.empty() && one.first != from.object && reader.world.active(one.first)) {
    id = one.first;
  }
  return id == none ? Sighting{}
                    : Sighting{reader.world.model->wrap.shortest(reader.centre(id) - from.centre), id};
}

/// Calls `visit(way, size)` for each of them.
template <typename Visit>
void forEachSighting(const Reader& reader, ObjectId from, const Whom& target, std::uint32_t site,
                     Visit&& visit) {
  const Vec2 centre = reader.centre(from);
  const Wrap& wrap = reader.world.model->wrap;
  reader.forEach(target, &Flags::active, site, [&](ObjectId id) {
    if (id != from) visit(wrap.shortest(reader.centre(id) - centre), reader.world.body(id).size);
    return true;
  });
  anyTileOf(reader, target, &Flags::active, site, [&](const Tile& tile) {
    visit(wrap.shortest(tile.body.position + tile.body.size * 0.5 - centre), tile.body.size);
    return false;
  });
}

}  // namespace xge
