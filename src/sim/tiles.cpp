#include "sim/tiles.hpp"

#include <bit>

#include "sim/hasher.hpp"

namespace xge {

Range columnsEntered(const Map& map, const Trail& trail, std::uint32_t row) {
  const auto& [position, size, shift] = trail;
  const double top = map.cornerOf(0, row).y - position.y;
  const double one = std::clamp((top - size.y - nearMargin) / shift.y, 0.0, 1.0);
  const double other = std::clamp((top + map.cell.y + nearMargin) / shift.y, 0.0, 1.0);
  const Trail part{{position.x + shift.x * std::min(one, other) - nearMargin},
                   {size.x + 2 * nearMargin},
                   {shift.x * std::abs(one - other)}};
  return cellsEntered(map, part).columns;
}

const Map& mapOfTile(const Model& model, std::uint32_t number) {
  return *std::ranges::upper_bound(model.maps, number, {}, [](const Map& map) { return map.tiles().end; });
}

std::optional<Tile> tileNumbered(const WorldView& world, std::uint32_t number) {
  const Map& map = mapOfTile(*world.model, number);
  const TileLayer* layer = map.layers.data();
  while (number - layer->firstTile >= map.cellCount()) ++layer;
  const std::uint32_t cell = number - layer->firstTile;
  const TileKind& kind = map.kinds[kindAt(world, map, *layer, cell)];
  if (kind.standIn == none) return std::nullopt;
  return tileOf(kind, number, map.cornerOf(cell % map.columns, cell / map.columns));
}

void emptyTile(const WorldView& world, const Tile& tile) {
  if (isGone(world, tile.standIn, tile.number)) return;
  GoneTiles(world).add(tile.number);
  Tally& tally = world.tallyOf(tile.standIn);
  ++tally.gone;
  tally.digest += hashWords(tile.number, 0, 0);
  world.noteChange();
}

void restoreTiles(const WorldView& world, const Map& map) {
  const Model& model = *world.model;
  GoneTiles(world).remove(map.tiles());
  for (ObjectId standIn = map.standIns.first; standIn < map.standIns.end; standIn += standInsForAClass) {
    world.tallyOf(standIn) = {.count = model.tileClasses[model.classOfStandIn(standIn)].count};
  }
  world.noteChange();
  if (!map.maze) return;
  if (map.maze->rooms != nullptr) {
    for (std::uint32_t cell = 0; cell < map.cellCount(); ++cell) {
      const ObjectId standIn = map.kinds[kindAt(world, map, map.layers.front(), cell)].standIn;
      if (standIn != none) ++world.tallyOf(standIn).count;
    }
    return;
  }
  std::uint32_t open = 0;
  for (const Bits word : std::span(world.mazeWords() + map.maze->firstWord + 1, wordsFor(map.cellCount()))) {
    open += static_cast<std::uint32_t>(std::popcount(word));
  }
  for (const auto& [kind, count] :
       {std::pair{map.maze->floor, open}, {map.maze->wall, map.maze->cellCount - open}}) {
    if (map.kinds[kind].standIn != none) world.tallyOf(map.kinds[kind].standIn).count += count;
  }
}

}  // namespace xge
