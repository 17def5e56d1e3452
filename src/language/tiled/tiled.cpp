#include "language/tiled/tiled.hpp"

#include <algorithm>
#include <functional>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/tiled/entrances.hpp"
#include "language/tiled/tile_kinds.hpp"
#include "sim/look.hpp"

namespace xge::tmx {
namespace {

// A broken file is read again for each layer or object that needs it, so there must be an end.
constexpr int mostErrors = 50;

struct Layer {
  Tag tag;
  LayerStyle style;
  std::vector<Tag> groups;  ///< Those that it is in, and itself.
};

void refuseParallax(const Tag& layer) {
  if (layer.number("parallaxx", 1) != 1 || layer.number("parallaxy", 1) != 1) {
    layer.refuse("parallax", "set the layer's Parallax Factor to 1; a <map> of its own can have a <scroll>");
  }
}

/// Of a layer or an object that has something to draw.
void refuseEffects(const Tag& tag) {
  if (tag.number("opacity", 1) != 1) tag.refuse("opacity", "set its Opacity to 1");
  const std::string tint = lowerCase(tag.text("tintcolor", "#ffffff"));
  if (tint != "#ffffff" && tint != "#ffffffff") tag.refuse("a tint", "reset the layer's Tint Color");
  if (tag.text("mode", "normal") != "normal") {
    tag.refuse("a blend mode", "set the layer's Blend Mode to Normal");
  }
}

class MapReader {
public:
  MapReader(const Element& tiled, const AssetSource& assets, XmlParser parser, Reporter& reporter,
            double framesPerSecond)
      : tiled_(tiled),
        reporter_(reporter),
        files_(tiled, assets, parser, reporter),
        writer_(tiled.offset),
        kinds_(content_, sets_, writer_, framesPerSecond) {}

  std::optional<MapContent> read() && {
    attempt([&] {
      const Tag map = files_.map();
      readGrid(map);
      readLayers({.tag = map});
    });
    if (errors_ > 0) return std::nullopt;
    content_.files = files_.paths();
    return std::move(content_);
  }

private:
  /// Reports what goes wrong, so that reading can go on with the next part.
  void attempt(const std::function<void()>& part) {
    if (errors_ >= mostErrors || writer_.isFull()) return;
    try {
      part();
    } catch (const Error& error) {
      ++errors_;
      if (error.diagnostics().empty()) reporter_.error(tiled_, "{}", error.what());
      for (const Diagnostic& diagnostic : error.diagnostics()) reporter_.relay(tiled_, diagnostic);
    }
  }

  static std::size_t tileLayersIn(const Tag& parent) {
    std::size_t count = 0;
    for (const Element& child : parent.element().children) {
      const Tag tag = parent.inner(child);
      if (child.name == "layer" && tag.isVisible()) ++count;
      if (child.name == "group" && tag.isVisible()) count += tileLayersIn(tag);
    }
    return count;
  }

  void readGrid(const Tag& map) {
    if (const std::string_view orientation = map.text("orientation", "orthogonal");
        orientation != "orthogonal") {
      map.refuse(fmt::format("the orientation {}", inQuotes(orientation)),
                 "set Map > Map Properties > Orientation to Orthogonal");
    }
    if (map.number("infinite") != 0) map.refuse("an infinite map", "untick Map > Map Properties > Infinite");
    content_.columns = map.length("width");
    content_.rows = map.length("height");
    content_.cell = toVec2(PixelSize{map.length("tilewidth"), map.length("tileheight")});
    const std::size_t layers = std::max<std::size_t>(tileLayersIn(map), 1);
    if (std::uint64_t{content_.columns} * content_.rows > limits::tiles / layers) {
      map.fail("this map has {} by {} tiles{}, past the limit of {} in all", content_.columns, content_.rows,
               layers == 1 ? "" : fmt::format(" in each of {} layers", layers), limits::tiles);
    }
  }

  void readLayers(const Layer& parent) {
    for (const Element& child : parent.tag.element().children) {
      if (child.name == "layer" || child.name == "objectgroup" || child.name == "imagelayer" ||
          child.name == "group") {
        attempt([&] { readLayer(parent.tag.inner(child), parent); });
      }
    }
  }

  void readLayer(const Tag& tag, const Layer& parent) {
    if (!tag.isVisible()) return;
    Layer layer{tag, parent.style, parent.groups};
    layer.groups.push_back(tag);
    if (!tag.className().empty()) layer.style.className = tag.className();
    layer.style.offset = layer.style.offset + tag.pair("offsetx", "offsety");
    const std::string& kind = tag.element().name;
    if (kind == "imagelayer") {
      if (!tag.child("image")) return;
      tag.refuse("an image layer", "delete or hide it, and give the game an object with that <image>");
    }
    refuseParallax(tag);
    if (kind == "group") {
      readLayers(layer);
    } else if (kind == "objectgroup") {
      readObjects(layer);
    } else {
      std::ranges::for_each(layer.groups, refuseEffects);
      kinds_.addLayer(tag, layer.style);
    }
  }

  void readObjects(const Layer& layer) {
    std::vector<std::pair<double, Tag>> objects;
    const bool isTopDown = layer.tag.text("draworder") != "index";
    for (const Tag& tag : layer.tag.children("object")) {
      objects.emplace_back(isTopDown ? tag.number("y") : 0, tag);
    }
    std::ranges::stable_sort(objects, {}, &std::pair<double, Tag>::first);
    for (const auto& entry : objects) {
      attempt([&] {
        const Object object(entry.second, files_);
        if (!object.isVisible()) return;
        if (showsTile(object)) {
          std::ranges::for_each(layer.groups, refuseEffects);
          refuseEffects(object.holderOf("opacity"));
        }
        content_.entrances.push_back(entranceOf(object, layer.style, sets_, writer_));
      });
    }
  }

  const Element& tiled_;
  Reporter& reporter_;
  MapContent content_;
  Files files_;
  TileSets sets_{files_};
  TagWriter writer_;
  TileKinds kinds_;
  int errors_ = 0;
};

}  // namespace
}  // namespace xge::tmx

namespace xge {

std::optional<MapContent> readTiled(const Element& tiled, const AssetSource& assets, XmlParser parser,
                                    Reporter& reporter, double framesPerSecond) {
  return tmx::MapReader(tiled, assets, parser, reporter, framesPerSecond).read();
}

}  // namespace xge
