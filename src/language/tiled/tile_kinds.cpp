#include "language/tiled/tile_kinds.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/tiled/layer_data.hpp"

namespace xge::tmx {
namespace {

constexpr std::int64_t mostPictures = 100'000;

}  // namespace

void TileKinds::addLayer(const Tag& layer, const LayerStyle& style) {
  const std::uint32_t columns = content_.columns;
  if (layer.whole("width", columns) != columns || layer.whole("height", content_.rows) != content_.rows ||
      !isZero(layer.pair("x", "y"))) {
    layer.refuse("a layer of another size or place than its map",
                 "copy its tiles to a new layer, and delete this one");
  }
  const std::vector<std::uint32_t> gids = readGids(layer, columns, content_.rows);
  std::vector<std::uint16_t> cells(gids.size());
  std::unordered_map<std::uint32_t, std::uint16_t> met;
  for (std::size_t cell = 0; cell < gids.size(); ++cell) {
    const std::uint32_t number = Gid(gids[cell]).number;
    if (number == 0) continue;
    std::uint16_t& kind = met[gids[cell]];
    if (kind == 0) {
      const Tile* tile = sets_.find(layer, number);
      if (tile == nullptr) {
        layer.fail("{}: no tile set has a tile with the number {}", describeCell(layer, columns, cell),
                   number);
      }
      kind = kindOf(*tile, gids[cell], layer, style, cell);
    }
    cells[cell] = kind;
  }
  content_.layers.push_back(std::move(cells));
  // Tiled has given each layer an id of its own since version 1.2.
  const std::string_view id = layer.text("id");
  const bool isOwn = !id.empty() && layerIds_.emplace(id).second;
  content_.layerNames.push_back(isOwn ? std::string(id) : fmt::format("#{}", content_.layers.size()));
}

std::uint16_t TileKinds::kindOf(const Tile& tile, std::uint32_t gid, const Tag& layer,
                                const LayerStyle& style, std::size_t cell) {
  const std::string_view className = tile.className.empty() ? style.className : tile.className;
  const std::tuple key{gid, className, style.offset.x, style.offset.y};
  if (const auto known = kinds_.find(key); known != kinds_.end()) return known->second;
  if (content_.tiles.size() == limits::tileKinds) {
    layer.fail(
        "with this layer the map passes the limit of {} kinds of tile, where each flip counts as a kind",
        limits::tileKinds);
  }
  const auto scale = tile.set.text("tilerendersize") == "grid" ? tile.scaleFor(content_.cell) : 1;
  if (!scale) {
    tile.set.refuse("stretching tiles to the grid by other than a whole number",
                    "set the tile set's Tile Render Size to Tile Size");
  }
  const Flips flips = Gid(gid).flips;
  const Vec2 size = flips.sizeOf(tile.size) * *scale;
  const Vec2 onLayer = Vec2{0, content_.cell.y - size.y} + tile.offset * *scale;
  const Vec2 corner = snapped(onLayer + style.offset);
  // The order can be seen only where tiles overlap.
  const std::string_view order = layer.root().text("renderorder", "right-down");
  if (order != "right-down" && !liesInCell({onLayer, size})) {
    layer.root().refuse(fmt::format("the order {} for tiles that reach outside their cells", inQuotes(order)),
                        "set Map > Map Properties > Tile Render Order to Right Down");
  }
  if (!className.empty() && !liesInCell({corner, size})) {
    layer.fail(
        "{}: a tile with a class must lie within its cell, but this {} is {} by {} at {}, {}; in Tiled, "
        "clear its class, clear the offsets of its layer and tile set, or place it as an object",
        describeCell(layer, content_.columns, cell), inQuotes(className), size.x, size.y, corner.x, corner.y);
  }

  Element kind = writer_.tag("tile");
  if (!className.empty()) kind.attributes.push_back({"class", std::string(className)});
  addPictures(kind, tile, flips, *scale);
  kind.children.push_back(writer_.point("position", corner));
  content_.tiles.push_back(std::move(kind));
  content_.tileNames.push_back(fmt::format("{} {}", tile.set.text("name"), tile.id));
  return kinds_[key] = static_cast<std::uint16_t>(content_.tiles.size());
}

bool TileKinds::liesInCell(const Box& box) const {
  const Vec2 room = content_.cell - (box.corner + box.size);
  return std::min({box.corner.x, box.corner.y, room.x, room.y}) >= 0;
}

void TileKinds::addPictures(Element& kind, const Tile& tile, Flips flips, double scale) {
  const auto differs = [&](const Tile::Frame& frame) { return frame.picture != tile.frames.front().picture; };
  if (std::ranges::none_of(tile.frames, differs)) {
    kind.children.push_back(writer_.tileSprite(tile, flips, scale));
    return;
  }
  // The language has one interval, which it rounds to frames of the game. A longer picture is repeated.
  const auto gameFramesOf = [&](const Tile::Frame& frame) {
    if (frame.milliseconds == 0) return std::int64_t{0};
    return std::max<std::int64_t>(std::llround(frame.milliseconds * framesPerSecond_ / 1000), 1);
  };
  std::int64_t interval = 0;
  std::int64_t round = 0;
  for (const Tile::Frame& frame : tile.frames) {
    interval = std::gcd(interval, gameFramesOf(frame));
    round += gameFramesOf(frame);
  }
  interval = std::max<std::int64_t>(interval, 1);
  if (round / interval > mostPictures) {
    tile.set.fail(
        "an animation here takes {} frames of the game in steps of {}, past the limit of {} steps; shorten "
        "it, or give its frames equal durations",
        round, interval, mostPictures);
  }

  Element animation = writer_.tag("animation");
  if (tile.frames.back().milliseconds == 0) animation.attributes.push_back({"once", "true"});
  animation.children.push_back(writer_.number("interval", static_cast<double>(interval) / framesPerSecond_));
  for (const Tile::Frame& frame : tile.frames) {
    const std::string name = fmt::format("frame{}", kind.children.size() + 1);
    kind.children.push_back(kind.children.empty() ? writer_.tileSprite(tile, flips, scale)
                                                  : writer_.imageSprite(frame.picture, flips, scale));
    kind.children.back().attributes.push_back({"name", name});
    for (auto left = std::max<std::int64_t>(gameFramesOf(frame) / interval, 1); left > 0; --left) {
      animation.children.emplace_back(writer_.tag("frame")).attributes.push_back({"sprite", name});
    }
  }
  kind.children.push_back(std::move(animation));
}

}  // namespace xge::tmx
