#include <algorithm>
#include <cmath>

#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/compilation.hpp"
#include "language/looks/wardrobe.hpp"
#include "sim/draws.hpp"
#include "sim/maze.hpp"
#include "sim/tiles.hpp"

namespace xge {
namespace {

Vec2 offsetInCell(Compilation& compilation, const Element& tile, const Look& look, Vec2 cell) {
  const Element* position = tile.child("position");
  const Element* shape = shapeOf(*tile.child("sprite"));
  const bool isDrawnFromCorner = shape != nullptr && isOneOf(shape->name, {"polygon", "line"});
  const auto along = [&](Axis axis) {
    return compilation
        .constantOf(childOf(position, axis == xAxis ? "x" : "y"), none, -limits::pictureSide,
                    limits::pictureSide)
        .value_or(isDrawnFromCorner ? 0 : (cell[axis] - look.size[axis]) / 2);
  };
  return {along(xAxis), along(yAxis)};
}

void addKind(Compilation& compilation, const Cast::Tile& source, std::string_view mapName, Map& map) {
  Model& model = compilation.model;
  const Element& tile = *source.element;
  TileKind& kind = map.kinds.emplace_back(TileKind{.look = compilation.values.lookOfMode(source.wardrobe)});
  const Look& look = model.looks[kind.look];
  if (look.font) compilation.reporter.error(tile, "a tile cannot show a number that changes in play");
  kind.offset = offsetInCell(compilation, tile, look, map.cell);
  kind.size = look.size;
  const Vec2 beyond = kind.offset + look.size - map.cell;
  const Vec2 overhang{std::max(-kind.offset.x, beyond.x), std::max(-kind.offset.y, beyond.y)};
  map.overhang = {std::max(map.overhang.x, overhang.x), std::max(map.overhang.y, overhang.y)};

  const std::string_view className = attributeOf(tile, "class");
  const auto standIns = className.empty()
                            ? std::nullopt
                            : compilation.cast.findObjects(fmt::format("{}.{}", mapName, className));
  if (!standIns || !model.isStandIn(objectsOf(model, *standIns).first)) return;
  kind.standIn = objectsOf(model, *standIns).first;
  for (ObjectId id = kind.standIn; id < kind.standIn + standInsForAClass; ++id) {
    model.objects[id].hasHull |= look.hull != nullptr;
  }
  if (std::max(overhang.x, overhang.y) > 0) {
    compilation.reporter.error(tile,
                               "a tile with a class must lie within its cell of {} by {}, but one of class "
                               "{} is {} by {} at {}, {}; make it smaller, or place an object",
                               map.cell.x, map.cell.y, inQuotes(className), look.size.x, look.size.y,
                               kind.offset.x, kind.offset.y);
  }
}

void addLayers(Model& model, const MapContent& content, Map& map) {
  for (const std::vector<std::uint16_t>& kinds : content.layers) {
    map.layers.push_back({kinds.data(), model.tileCount});
    bool isTouchable = content.maze.has_value();
    model.tileCount += map.cellCount();
    std::vector<std::uint32_t> counts(map.kinds.size());
    for (const std::uint16_t kind : kinds) ++counts[kind];
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
      if (counts[kind] == 0 || map.kinds[kind].standIn == none) continue;
      model.tileClasses[model.classOfStandIn(map.kinds[kind].standIn)].count += counts[kind];
      isTouchable = true;
    }
    if (isTouchable) map.touchableLayers.push_back(map.layers.back());
  }
}

void listRareTiles(Model& model, const Map& map) {
  constexpr std::uint32_t mostListed = 64;
  std::vector<TileClass*> rare(map.kinds.size());
  for (std::size_t kind = 0; kind < rare.size(); ++kind) {
    const ObjectId standIn = map.kinds[kind].standIn;
    const bool isOfMaze = map.maze && (standIn == map.kinds[map.maze->wall].standIn ||
                                       standIn == map.kinds[map.maze->floor].standIn);
    if (standIn == none || isOfMaze || model.tileClasses[model.classOfStandIn(standIn)].count > mostListed) {
      continue;
    }
    rare[kind] = &model.tileClasses[model.classOfStandIn(standIn)];
  }
  for (const TileLayer& layer : map.touchableLayers) {
    for (std::uint32_t cell = 0; cell < map.cellCount(); ++cell) {
      TileClass* const itsClass = rare[layer.kinds[cell]];
      if (itsClass == nullptr) continue;
      const Tile tile = tileOf(map.kinds[layer.kinds[cell]], layer.firstTile + cell,
                               map.cornerOf(cell % map.columns, cell / map.columns));
      itsClass->few.push_back({tile.body.position + tile.body.size * 0.5, tile.number, tile.standIn});
    }
  }
}

void addEntrances(Compilation& compilation, const MapContent& content, Map& map) {
  Model& model = compilation.model;
  for (const MapContent::Entrance& entrance : content.entrances) {
    Part& part = model.parts[compilation.cast.findObjects(entrance.name).value().parts.first];
    const Look& look = model.looks[part.look];
    if (part.objects.size() > 1 || look.font) {
      compilation.reporter.error(Element{.offset = entrance.offset}, "{} cannot be placed at {}: it is a {}",
                                 inQuotes(entrance.name), entrance.where,
                                 look.font ? "text that changes its size" : "grid");
    }
    if (part.firstHome == none) {
      part.firstHome = std::exchange(model.homeCount, model.homeCount + part.objects.size());
    }
    const Vec2 place = entrance.footOn(map.origin) -
                       Vec2{look.size.x / 2, entrance.standsOnBottom ? look.size.y : look.size.y / 2};
    map.entrances.push_back({part.objects.first, place});
  }
}

void addMap(Compilation& compilation, std::uint32_t index) {
  Model& model = compilation.model;
  const Cast::Family& source = compilation.cast.families[index];
  const MapContent& content = compilation.cast.maps[source.map];
  Map& map = model.maps[source.map];
  map.object = model.families[index].objects.first;
  map.origin = content.origin;
  map.size = {content.columns * content.cell.x, content.rows * content.cell.y};
  map.cell = content.cell;
  map.perPixel = {1 / content.cell.x, 1 / content.cell.y};
  map.columns = content.columns;
  map.rows = content.rows;
  map.kinds.emplace_back();
  for (const Cast::Tile& tile : source.tiles) addKind(compilation, tile, source.name, map);
  addLayers(model, content, map);
  addEntrances(compilation, content, map);
  if (!content.maze) return;
  map.maze = {content.maze->wall, content.maze->floor,
              static_cast<std::uint32_t>(std::ranges::count(content.layers.front(), content.maze->undug)),
              content.maze->loops, childKey(0, source.name)};
  if (content.maze->rooms) map.maze->rooms = &*content.maze->rooms;
  map.undug = content.maze->undug;
  model.mazeWordCount = layOutMaze(map, model.mazeWordCount);
  model.usesSeed = true;
}

}  // namespace

void layOutMaps(Compilation& compilation) {
  const Cast& cast = compilation.cast;
  Model& model = compilation.model;
  model.maps.resize(cast.maps.size());
  if (model.maps.empty()) return;
  for (std::uint32_t index = 0; index < model.parts.size(); ++index) {
    const std::uint32_t number = cast.parts[index].map;
    if (number == none) continue;
    const Range objects = model.parts[index].objects;
    Map& map = model.maps[number];
    if (model.isStandIn(objects.first)) {
      map.standIns = {map.standIns.empty() ? objects.first : map.standIns.first, objects.end};
      model.tileClasses.push_back({number});
      continue;
    }
    model.parts[index].map = number;
    if (!model.objects[objects.first].isTerrain) map.members.push_back(objects);
  }
  for (Map& map : model.maps) map.members = merged(std::move(map.members));
  for (std::uint32_t index = 0; index < cast.families.size(); ++index) {
    if (cast.families[index].isMap()) addMap(compilation, index);
  }
  for (const Map& map : model.maps) listRareTiles(model, map);
}

}  // namespace xge
