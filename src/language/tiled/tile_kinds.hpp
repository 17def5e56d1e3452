#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "language/maps/map_content.hpp"
#include "language/tiled/layer_style.hpp"
#include "language/tiled/tag_writer.hpp"
#include "language/tiled/tile_sets.hpp"

namespace xge::tmx {

/// Adds tile layers to a map, and a `<tile>` for each kind that they use.
class TileKinds {
public:
  TileKinds(MapContent& content, TileSets& sets, TagWriter& writer, double framesPerSecond)
      : content_(content), sets_(sets), writer_(writer), framesPerSecond_(framesPerSecond) {}

  void addLayer(const Tag& layer, const LayerStyle& style);

private:
  std::uint16_t kindOf(const Tile& tile, std::uint32_t gid, const Tag& layer, const LayerStyle& style,
                       std::size_t cell);
  bool liesInCell(const Box& box) const;
  void addPictures(Element& kind, const Tile& tile, Flips flips, double scale);

  MapContent& content_;
  TileSets& sets_;
  TagWriter& writer_;
  double framesPerSecond_;
  /// By the tile's number with its flips, its class, and its layer's offset.
  std::map<std::tuple<std::uint32_t, std::string_view, double, double>, std::uint16_t> kinds_;
  std::set<std::string> layerIds_;
};

}  // namespace xge::tmx
