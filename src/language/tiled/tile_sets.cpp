#include "language/tiled/tile_sets.hpp"

#include <algorithm>
#include <iterator>

#include "base/portable_math.hpp"
#include "base/spelling.hpp"
#include "language/tiled/objects.hpp"
#include "sim/look.hpp"

namespace xge::tmx {

std::optional<double> Tile::scaleFor(Vec2 wanted) const {
  const double scale = wanted.x / size.x;
  if (scale < 1 || !portable::isWhole(scale) || size * scale != wanted) return std::nullopt;
  return scale;
}

const Tile* TileSets::find(const Tag& user, std::uint32_t number) {
  const Tag root = user.root();
  auto& listed = listings_[&root.element()];
  if (listed.empty()) {
    std::map<std::uint32_t, Tag> all;
    for (const Tag& listing : root.children("tileset")) {
      all.insert_or_assign(listing.length("firstgid"), listing);
    }
    listed = std::move(all);
  }
  const auto after = listed.upper_bound(number);
  if (after == listed.begin()) return nullptr;
  Set& set = setFor(std::prev(after)->second);
  const std::uint32_t id = number - std::prev(after)->first;
  if (const auto known = set.tiles.find(id); known != set.tiles.end()) return &known->second;

  const std::optional<Cutting> picture = pictureOf(set, id);
  if (!picture) return nullptr;
  Tile tile{.set = set.tag, .id = id, .size = picture->part.size, .offset = set.offset};
  if (const auto found = set.described.find(id); found != set.described.end()) {
    const Tag& tag = found->second;
    tile.className = tag.className();
    if (const auto animation = tag.child("animation")) tile.frames = framesOf(set, *animation, tile.size);
    if (const auto shapes = tag.child("objectgroup")) tile.solids = solidsOf(*shapes, tile.size);
  }
  if (tile.frames.empty()) tile.frames.push_back({*picture});
  return &set.tiles.emplace(id, std::move(tile)).first->second;
}

TileSets::Set& TileSets::setFor(const Tag& listing) {
  const Tag tag = listing.has("source") ? files_.follow(listing, "source", "tileset") : listing;
  if (const auto known = sets_.find(&tag.element()); known != sets_.end()) return known->second;
  Set set{.tag = tag, .sheet = tag.child("image")};
  if (const auto offset = tag.child("tileoffset")) set.offset = offset->pair("x", "y");
  for (const Tag& tile : tag.children("tile")) set.described.insert_or_assign(tile.whole("id"), tile);
  return sets_.emplace(&tag.element(), std::move(set)).first->second;
}

std::optional<Cutting> TileSets::pictureOf(const Set& set, std::uint32_t id) {
  if (set.sheet) return cutFromSheet(set.tag, *set.sheet, id);
  const auto found = set.described.find(id);
  if (found == set.described.end()) return std::nullopt;
  const Tag& tile = found->second;
  const std::optional<Tag> image = tile.child("image");
  if (!image) return std::nullopt;
  const Vec2 whole = toVec2(files_.sizeOfImage(*image));
  const auto side = [&](std::string_view attribute, double otherwise) {
    return tile.has(attribute) ? tile.length(attribute) : otherwise;
  };
  const Box part{toVec2(PixelSize{tile.whole("x", 0), tile.whole("y", 0)}),
                 {side("width", whole.x), side("height", whole.y)}};
  const Vec2 end = part.corner + part.size;
  if (end.x > whole.x || end.y > whole.y) {
    tile.fail("this tile's Image Rect does not lie within {}, which is {} by {}",
              inQuotes(image->path("source")), whole.x, whole.y);
  }
  return Cutting{image->path("source"), part};
}

std::optional<Cutting> TileSets::cutFromSheet(const Tag& set, const Tag& sheet, std::uint32_t id) {
  const PixelSize whole = files_.sizeOfImage(sheet);
  const PixelSize size{set.length("tilewidth"), set.length("tileheight")};
  const std::int64_t margin = set.whole("margin", 0);
  const std::int64_t spacing = set.whole("spacing", 0);
  const auto countIn = [&](std::int64_t length, std::int64_t side) {
    return std::max<std::int64_t>(length - margin + spacing, 0) / (side + spacing);
  };
  const std::int64_t columns = countIn(whole.width, size.width);
  if (const std::uint32_t saved = set.whole("columns", 0); saved != 0 && saved != columns) {
    sheet.fail(
        "the tile set was saved with {} columns, but {} now has {}; open the map in Tiled, let it adjust the "
        "tiles, and save the map and the tile set",
        saved, inQuotes(sheet.path("source")), columns);
  }
  if (id >= columns * countIn(whole.height, size.height)) return std::nullopt;
  const PixelSize corner{margin + id % columns * (size.width + spacing),
                         margin + id / columns * (size.height + spacing)};
  return Cutting{sheet.path("source"), {toVec2(corner), toVec2(size)}};
}

std::vector<Tile::Frame> TileSets::framesOf(const Set& set, const Tag& animation, Vec2 size) {
  std::vector<Tile::Frame> frames;
  for (const Tag& frame : animation.children("frame")) {
    const std::optional<Cutting> picture = pictureOf(set, frame.whole("tileid"));
    if (!picture) frame.fail("the tile set has no tile with the ID {}", frame.whole("tileid"));
    if (picture->part.size != size) {
      frame.refuse("a frame of another size than its tile", "make the animation from images of one size");
    }
    frames.push_back({*picture, frame.whole("duration")});
    if (frames.back().milliseconds == 0) break;
  }
  return frames;
}

std::vector<Figure> TileSets::solidsOf(const Tag& shapes, Vec2 size) {
  std::vector<Figure> solids;
  bool hasShape = false;
  for (const Tag& tag : shapes.children("object")) {
    const Object object(tag, files_);
    if (!object.isVisible()) continue;
    Figure figure = object.figure();
    if (!hasExtent(figure)) continue;
    hasShape = true;
    const Vec2 origin = object.origin();
    for (Vec2& point : figure.points) point = point + origin;
    for (Figure& part : clipped(figure, size)) {
      if (isBox(part) && boundsOf(part).size == size) return {};
      solids.push_back(std::move(part));
    }
  }
  if (hasShape && solids.empty()) {
    shapes.fail(
        "this tile's collision shapes all lie outside it; move them in Tiled's Tile Collision Editor");
  }
  return solids;
}

}  // namespace xge::tmx
