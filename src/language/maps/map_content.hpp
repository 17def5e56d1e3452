#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/vec2.hpp"
#include "sim/terrain.hpp"
#include "xml/document.hpp"

namespace xge {

/// What is on a map, whether rows or a file of Tiled's gave it. The elements are those that an author could
/// have written, and have the offset of whatever they stand for in the game's own file.
struct MapContent {
  /// Something on the map that is not a tile.
  struct Entrance {
    std::string name;             ///< Of an object that enters here, or for the member that this makes.
    std::string className;        ///< The group that it is a member of or, if there is none, its class.
    Vec2 corner, size;            ///< Of its place, from the map's top left. A point has no size.
    bool standsOnBottom = false;  ///< Otherwise the object is centred in the place.
    /// A `<sprite>` that fills the place, for when the game has no object or group for it.
    std::optional<Element> sprite;
    std::uint32_t offset = 0;
    std::string where;  ///< For messages: "row 3, column 7", or "object 12 in 'level.tmx'".

    /// Where the object's centre, or the middle of its bottom, goes on a map with that top left.
    Vec2 footOn(Vec2 topLeft) const {
      return topLeft + corner + Vec2{size.x / 2, standsOnBottom ? size.y : size.y / 2};
    }
  };
  struct Maze {
    std::uint16_t wall = 0, floor = 0;
    std::uint16_t undug = 0;  ///< The kind that marks its cells.
    double loops = 0;
    std::optional<Rooms> rooms;
  };

  std::uint32_t columns = 0;
  std::uint32_t rows = 0;
  Vec2 cell;
  std::vector<Element> tiles;  ///< A `<tile>` for each kind.
  /// Back to front, each row by row from the top: 0 for no tile, or a place in `tiles` from 1.
  std::vector<std::vector<std::uint16_t>> layers;
  std::vector<Entrance> entrances;
  Vec2 origin;
  std::optional<Maze> maze;
  bool isWrong = false;
  bool isUnread = false;  ///< Its file could not be read, so its classes are not known.

  // Of a Tiled file. The names stay the same when the rest of it is edited, so saves use them.
  std::vector<std::string> layerNames, tileNames;
  std::vector<std::string> files;  ///< All that were read for it.
};

}  // namespace xge
