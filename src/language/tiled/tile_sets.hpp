#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/tiled/figures.hpp"
#include "language/tiled/files.hpp"

namespace xge::tmx {

/// A tile number as a layer or an object holds it.
struct Gid {
  explicit Gid(std::uint32_t bits)
      : number(bits & 0x0FFF'FFFFU),
        flips{(bits & 0x2000'0000U) != 0, (bits & 0x8000'0000U) != 0, (bits & 0x4000'0000U) != 0} {}

  std::uint32_t number;  ///< 0 for no tile.
  Flips flips;
};

/// The part of an image that a tile shows.
struct Cutting {
  std::string path;
  Box part;

  bool operator==(const Cutting&) const = default;
};

struct Tile {
  struct Frame {
    Cutting picture;
    std::uint32_t milliseconds = 0;
  };

  Tag set;
  std::uint32_t id = 0;  ///< Within its set.
  std::string_view className;
  Vec2 size, offset;
  /// One, unless it is animated. Only the last can have no duration, and the animation then stops there.
  std::vector<Frame> frames;
  /// Clipped to the tile. None if all of it is solid.
  std::vector<Figure> solids;

  /// The whole number of times that it must be enlarged to have that size, if there is one.
  std::optional<double> scaleFor(Vec2 wanted) const;
};

/// Finds tiles by number. A tile set is read only once a tile of it is asked for.
class TileSets {
public:
  explicit TileSets(Files& files) : files_(files) {}

  /// By the numbering of the map or template that holds `user`. Null if there is no such tile.
  const Tile* find(const Tag& user, std::uint32_t number);

private:
  struct Set {
    Tag tag;
    std::optional<Tag> sheet;
    Vec2 offset;
    std::map<std::uint32_t, Tag> described;
    std::map<std::uint32_t, Tile> tiles;
  };

  Set& setFor(const Tag& listing);
  std::optional<Cutting> pictureOf(const Set& set, std::uint32_t id);
  std::optional<Cutting> cutFromSheet(const Tag& set, const Tag& sheet, std::uint32_t id);
  std::vector<Tile::Frame> framesOf(const Set& set, const Tag& animation, Vec2 size);
  std::vector<Figure> solidsOf(const Tag& shapes, Vec2 size);

  Files& files_;
  /// For the root of each map or template, its `<tileset>` tags by their first number.
  std::map<const Element*, std::map<std::uint32_t, Tag>> listings_;
  std::map<const Element*, Set> sets_;
};

}  // namespace xge::tmx
