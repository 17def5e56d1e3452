#include "sim/layer_keys.hpp"

#include <bit>

#include "sim/hasher.hpp"
#include "sim/route_grid.hpp"

namespace xge {
namespace {

// So many take as long to digest as one object does to sketch and compare.
constexpr std::size_t bytesForAnObject = 256;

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

bool isWorthAKey(const Layering::Layer& layer, std::span<const Visibility::Run> shown) {
  if (layer.kind == Layering::Kind::live || shown.empty()) return false;
  std::size_t affordable = bytesForAnObject;
  for (const Visibility::Run& run : shown) {
    if (affordable >= layer.stateSize) return true;
    affordable += bytesForAnObject * countOf(run.bits);
  }
  return affordable >= layer.stateSize;
}

std::uint64_t keyOfLayer(const WorldView& world, std::uint64_t view, const Layering::Layer& layer,
                         std::span<const Visibility::Run> shown, double opacity) {
  const Opening& opening = *world.opening;
  std::uint64_t key = hashWords(view, opening.scenery->dependsOnSeed ? opening.seed : 0,
                                std::bit_cast<std::uint64_t>(opacity));
  for (const Visibility::Run& run : shown) key = hashWords(key, run.word, run.bits);
  for (const Range bytes : layer.state) {
    key = hashWords(key, XXH3_64bits(world.memory + bytes.first, bytes.size()), 3);
  }
  if (layer.kind == Layering::Kind::map) {
    const ObjectId id = firstIn(shown.front().word, shown.front().bits);
    key = keyOfTiles(world, world.model->maps[world.model->partOf(id).map], key);
  }
  return key | 1U;
}

}  // namespace xge
