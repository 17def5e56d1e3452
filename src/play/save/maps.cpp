#include "play/save/maps.hpp"

#include <algorithm>
#include <map>

#include "base/spelling.hpp"
#include "sim/maze.hpp"
#include "sim/tiles.hpp"

namespace xge::save {
namespace {

/// What a save calls a map, its layers and its kinds of tile.
struct MapNames {
  const Model& model;
  const Map& map;
  const Cast::Family& family = model.cast->families[model.objects[map.object].family];
  const MapContent& content = model.cast->maps[family.map];

  std::string layer(std::size_t index) const {
    return index < content.layerNames.size() ? content.layerNames[index] : "";
  }
  std::string_view tile(std::uint16_t kind) const {
    return content.tileNames.empty() ? attributeOf(*family.tiles[kind - 1].element, "char")
                                     : content.tileNames[kind - 1];
  }
};

const Map* mapNamed(const Model& model, std::string_view name) {
  const auto named = model.cast->findObjects(name);
  const std::uint32_t index = named ? model.cast->findMap(*named) : none;
  return index == none ? nullptr : &model.maps[index];
}

/// The cells come in order.
void addCell(std::vector<Range>& runs, std::uint32_t cell) {
  if (runs.empty() || runs.back().end != cell) runs.push_back({cell, cell});
  ++runs.back().end;
}

void emptyCells(const WorldView& world, const MapNames& names, const TileLayer& layer,
                const EmptiedCells& saved, std::uint32_t columns) {
  const Map& map = names.map;
  for (const Range run : saved.runs) {
    for (std::uint32_t place = run.first; place < run.end; ++place) {
      const std::uint32_t column = place % columns;
      const std::uint32_t row = place / columns;
      if (column >= map.columns || row >= map.rows) continue;
      const std::uint32_t cell = row * map.columns + column;
      const std::uint16_t kind = kindAt(world, map, layer, cell);
      if (map.kinds[kind].standIn == none || names.tile(kind) != saved.tile) continue;
      emptyTile(world, tileOf(map.kinds[kind], layer.firstTile + cell, map.cornerOf(column, row)));
    }
  }
}

}  // namespace

std::vector<SavedMap> captureMaps(const WorldView& world) {
  const Model& model = *world.model;
  std::vector<SavedMap> maps;
  for (const Map& map : model.maps) {
    maps.push_back({.name = std::string(MapNames{model, map}.family.name),
                    .isInPlay = world.inPlay(map.object),
                    .draw = map.maze ? world.mazeWords()[map.maze->firstWord] : 0,
                    .columns = map.columns});
  }
  // By map, layer and tile.
  std::map<std::tuple<std::size_t, std::size_t, std::string_view>, std::vector<Range>> emptied;
  GoneTiles(world).forEach([&](std::uint32_t number) {
    const Map& map = mapOfTile(model, number);
    const std::size_t layer = (number - map.tiles().first) / map.cellCount();
    const std::uint32_t cell = number - map.layers[layer].firstTile;
    const std::string_view tile = MapNames{model, map}.tile(kindAt(world, map, map.layers[layer], cell));
    addCell(emptied[{&map - model.maps.data(), layer, tile}], cell);
  });
  for (auto& [key, runs] : emptied) {
    const auto& [map, layer, tile] = key;
    maps[map].emptied.push_back(
        {MapNames{model, model.maps[map]}.layer(layer), std::string(tile), std::move(runs)});
  }
  std::erase_if(maps, [](const SavedMap& map) { return !map.isInPlay && !map.hasChanged(); });
  return maps;
}

void enterMaps(const WorldView& world, const std::vector<SavedMap>& maps) {
  const Model& model = *world.model;
  if (model.maps.empty()) return;
  std::set<const Map*> inPlay;
  for (const SavedMap& saved : maps) {
    if (saved.isInPlay) inPlay.insert(mapNamed(model, saved.name));
  }
  for (const Map& map : model.maps) {
    if (inPlay.contains(&map) != world.inPlay(map.object)) world.toggleBarred(map.object);
    if (!world.inPlay(map.object)) continue;
    for (const auto& [id, position] : map.entrances) world.bodies[id].position = *world.homeOf(id) = position;
  }
  settleMembers(world);
  world.showTopState();
}

void restoreTerrain(const WorldView& world, const SavedMap& saved, Names& names, Findings& unused) {
  if (!saved.hasChanged()) return;
  const Model& model = *world.model;
  const Map* map = mapNamed(model, saved.name);
  if (map == nullptr) return names.lackMap(saved.name);
  if (map->maze && saved.draw != 0) {
    std::vector<std::uint8_t> room(roomForMazes(model));
    makeMaze(world, *map, saved.draw, room);
  }
  if (!saved.emptied.empty() && !model.tilesCanGo) {
    return unused.add(
        fmt::format("the emptied cells of {} are full again, as nothing in the game can empty one now",
                    inQuotes(saved.name)));
  }
  const MapNames own{model, *map};
  std::map<std::string, const TileLayer*> layers;
  for (std::size_t layer = 0; layer < map->layers.size(); ++layer) {
    layers[own.layer(layer)] = &map->layers[layer];
  }
  for (const EmptiedCells& cells : saved.emptied) {
    const auto layer = layers.find(cells.layer);
    if (layer != layers.end()) emptyCells(world, own, *layer->second, cells, saved.columns);
  }
}

void settleMembers(const WorldView& world) {
  for (const Map& map : world.model->maps) {
    const bool isInPlay = world.inPlay(map.object);
    for (const Range members : map.members) {
      for (ObjectId id = members.first; id < members.end; ++id) {
        if (isInPlay && world.model->familyOf(id).isGated) continue;
        if (world.alive(id) && world.inPlay(id) != isInPlay) world.toggleBarred(id);
      }
    }
  }
}

bool hasEntrance(const Model& model, ObjectId id) {
  return std::ranges::any_of(model.maps, [&](const Map& map) {
    return std::ranges::count(map.entrances, id, &Map::Entrance::object) != 0;
  });
}

}  // namespace xge::save
