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
  const Vec2 centre = from.centre;
  ObjectId nearest = none;
  double least = std::numeric_limits<double>::infinity();
  const auto lookAlong = [&](auto wayTo) {
    reader.forEach(target, among, site, [&, self = from.object](ObjectId id) {
      const Vec2 way = wayTo(id);
      const double distance = id == self ? least : dot(way, way);
      nearest = distance < least ? id : nearest;
      least = std::min(least, distance);
      return true;
    });
  };
  if (arePlacesPlain(reader)) {
    lookAlong([&](ObjectId id) {
      return reader.world.body(id).position + reader.world.body(id).size * 0.5 - centre;
    });
  } else {
    lookAlong([&](ObjectId id) { return reader.world.model->wrap.shortest(reader.centre(id) - centre); });
  }
  return nearest;
}

std::optional<Sighting> nearestOfMany(const Reader& reader, const Viewpoint& from, const Whom& target,
                                      std::uint32_t site);

/// The nearest active object or tile of a target, other than `from`.
[[gnu::always_inline]] inline std::optional<Sighting> nearestTo(const Reader& reader, const Viewpoint& from,
                                                                const Whom& target, std::uint32_t site) {
  if (target.hasTiles || !target.runs.empty() || target.objects.size() > 1) {
    return nearestOfMany(reader, from, target, site);
  }
  const Range one = reader.objectsOf(target);
  if (one.empty() || one.first == from.object || !reader.world.active(one.first)) return std::nullopt;
  return Sighting{reader.world.model->wrap.shortest(reader.centre(one.first) - from.centre), one.first};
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
