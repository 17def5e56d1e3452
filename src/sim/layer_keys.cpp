#include "sim/layer_keys.hpp"

#include <bit>

#include "sim/hasher.hpp"
#include "sim/route_grid.hpp"

namespace xge {
namespace {

std::uint64_t keyOfTiles(const WorldView& world, const Map& map, std::uint64_t key) {
  key = hashWords(key, keyOfMap(world, map), 0);
  for (ObjectId standIn = map.standIns.first; standIn < map.standIns.end; standIn += standInsForAClass) {
    if (world.tallyOf(standIn).gone != 0) key = hashWords(key, world.tallyOf(standIn).digest, 1);
  }
  for (const TileKind& kind : std::span(map.kinds).subspan(1)) {
    const std::uint32_t frames = world.model->looks[kind.look].framesPerPicture;
    if (frames != 0) key = hashWords(key, world.header->frame / frames, 2);
  }
  return key;
}

}  // namespace

std::uint64_t keyOfView(const WorldView& world, std::span<const Pane> panes) {
  std::uint64_t key = reinterpret_cast<std::uintptr_t>(world.model);
  for (const Pane& pane : panes) {
    key = hashWords(key, std::bit_cast<std::uint64_t>(pane.corner.x),
                    std::bit_cast<std::uint64_t>(pane.corner.y));
  }
  return key;
}

std::uint64_t keyOfLayer(const WorldView& world, std::uint64_t view, Layering::Kind kind,
                         std::span<const Visibility::Run> shown, double opacity) {
  const Opening& opening = *world.opening;
  std::uint64_t key = hashWords(view, opening.scenery->dependsOnSeed ? opening.seed : 0,
                                std::bit_cast<std::uint64_t>(opacity));
  for (const Visibility::Run& run : shown) key = hashWords(key, run.word, run.bits);
  if (kind == Layering::Kind::map) {
    const ObjectId id = firstIn(shown.front().word, shown.front().bits);
    key = keyOfTiles(world, world.model->maps[world.model->partOf(id).map], key);
  }
  return key | 1U;
}

}  // namespace xge
