#include "language/looks/looks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/colors.hpp"
#include "language/definition/structure_check.hpp"
#include "language/looks/bitmap_reader.hpp"
#include "language/looks/measurer.hpp"
#include "language/looks/outline_reader.hpp"
#include "language/looks/wardrobe.hpp"
#include "picture/text.hpp"

namespace xge {
namespace {

// Keeps an animation's whole round within 32 bits.
constexpr double longestAnimation = 2e9;

Color colorOf(const Element& shape) {
  const Element* color = shape.child("color");
  return color == nullptr ? Color{255, 255, 255, 255} : parseColor(color->text).value_or(Color{});
}

Flip flipOf(const Element& shape) {
  const Element* flip = shape.child("flip");
  if (flip == nullptr) return Flip::asIs;
  return flip->text == "both" ? Flip::both : flip->text == "horizontal" ? Flip::horizontal : Flip::vertical;
}

int quartersOf(const Element& image) {
  const Element* rotate = image.child("rotate");
  return rotate == nullptr ? 0 : parseInt(rotate->text).value_or(0) / 90;
}

/// One sprite's look, with what it takes to give that a hull.
struct SpriteLook {
  Look look;
  ShapeRoom room;
  std::optional<CutPolygon> polygon;
};

class LookMaker {
public:
  LookMaker(const Numbers& numbers, ArtStore& store, Reporter& reporter, bool turns)
      : numbers_(numbers), measure_(numbers, reporter), store_(store), reporter_(reporter), turns_(turns) {}

  /// With `asArt`, even a rectangle has an art.
  std::optional<SpriteLook> make(const Element& sprite, bool asArt) {
    const Element* shape = shapeOf(sprite);
    if (shape == nullptr) return std::nullopt;
    measure_.failed = false;
    try {
      SpriteLook made = lookOf(*shape, sprite);
      if (measure_.failed) return std::nullopt;
      Look& look = made.look;
      if (asArt && look.arts.empty()) look.arts = {store_.rectangle(look.size, look.color)};
      if (!made.room.pivot) made.room.box = asArt ? toVec2(look.arts.front()->size) : look.size;
      return made;
    } catch (const Error& error) {
      reporter_.error(shape->name == "image" ? *shape->child("path") : *shape, "{}", error.what());
    }
    return std::nullopt;
  }

private:
  static Look showing(std::shared_ptr<const Art> art) {
    return {.size = toVec2(art->size), .solid = false, .arts = {std::move(art)}};
  }

  SpriteLook lookOf(const Element& shape, const Element& sprite) {
    if (shape.name == "rectangle") {
      const double width = measure_.length(shape.child("width"));
      return {{.size = {width, measure_.length(shape.child("height"))}, .color = colorOf(shape)}};
    }
    if (shape.name == "circle") {
      const double diameter = 2 * measure_.length(shape.child("radius"));
      return {
          {.size = {diameter, diameter}, .round = true, .arts = {store_.circle(diameter, colorOf(shape))}}};
    }
    if (shape.name == "text") return {text(shape)};
    if (shape.name == "image") return image(shape);
    if (shape.name == "polygon") return polygon(shape);
    return drawn(shape.name == "bitmap" ? Drawing{bitmap(shape)} : Drawing{lines(sprite)});
  }

  SpriteLook drawn(const Drawing& drawing) {
    if (measure_.failed) return {};
    SpriteLook made{showing(store_.drawing(drawing, turns_))};
    if (turns_) made.room = {toVec2(sizeOf(drawing, false)), pivotOf(drawing)};
    return made;
  }

  SpriteLook polygon(const Element& shape) {
    std::optional<CutPolygon> cut = readPolygon(shape, numbers_, reporter_);
    measure_.failed = !cut;
    if (!cut) return {};
    const Polygon filled = polygonThrough(cut->points, colorOf(shape));
    SpriteLook made = drawn(Drawing{filled});
    (turns_ ? made.room.box : made.look.size) = filled.size;
    made.polygon = std::move(cut);
    return made;
  }

  void warnOfMissingCharacters(const Element& content) {
    const std::string_view missing = firstMissingFromFont(content.text);
    if (missing.empty()) return;
    reporter_.warning(content,
                      "the font has no {}, so a box is drawn in its place; it has Latin, Greek and Cyrillic "
                      "letters, and an <image> can show any others",
                      inQuotes(missing));
  }

  Look text(const Element& shape) {
    const int size = measure_.pixels(shape.child("size"), truncated, 1);
    if (const Element* content = shape.child("content")) {
      warnOfMissingCharacters(*content);
      return showing(store_.text(content->text, size, colorOf(shape)));
    }
    std::vector<std::string> words;
    std::vector<double> values;
    std::string whole;
    bool isLive = false;
    const Element* pieces = shape.child("template");
    for (const Element& piece : (pieces != nullptr ? *pieces : shape).children) {
      if (piece.name == "content") {
        warnOfMissingCharacters(piece);
        whole += words.emplace_back(piece.text);
      }
      if (piece.name != "number") continue;
      const auto number = numbers_(&piece);
      measure_.failed |= !number;
      if (!number) return {};
      isLive |= number->live;
      whole += NumberText(values.emplace_back(number->value)).view();
    }
    measure_.failed |= pieces == nullptr && values.empty();
    if (!isLive) return showing(store_.text(whole, size, colorOf(shape)));
    words.resize(values.size() + 1);
    const auto font = store_.font(words, size);
    Look look{.size = toVec2(font->measure(values)), .solid = false, .font = font};
    for (const std::string& glyph : font->glyphs()) {
      look.arts.push_back(store_.text(glyph, size, colorOf(shape)));
    }
    return look;
  }

  SpriteLook image(const Element& shape) {
    const bool asksToTurn = isSet(shape, "turns");
    if (asksToTurn && !turns_) {
      reporter_.warning(shape, "nothing turns this image, as only an object with a <heading> can");
    }
    const Look upright = uprightImage(shape);
    if (measure_.failed || !asksToTurn || !turns_) return {upright};
    return {showing(store_.turning(upright.arts.front())), {upright.size, upright.size * 0.5}};
  }

  Look uprightImage(const Element& shape) {
    const Element* path = shape.child("path");
    const Element* crop = shape.child("crop");
    measure_.failed = path == nullptr;
    if (path == nullptr) return {};
    const int quarters = quartersOf(shape);
    if (crop == nullptr && quarters == 0 && shape.child("scale") == nullptr) {
      return showing(store_.image(*path, flipOf(shape)));
    }
    const auto sheet = store_.image(*path, Flip::asIs);
    const Crop part = crop == nullptr ? Crop{.size = sheet->size} : partOf(sheet->size, *crop, *path);
    const int scale = scaleOf(shape);
    return measure_.failed ? Look{} : showing(store_.cutOut(sheet, part, scale, quarters, flipOf(shape)));
  }

  Crop partOf(PixelSize sheet, const Element& crop, const Element& path) {
    const auto pixels = [&](std::string_view tag, int least) {
      return measure_.pixels(crop.child(tag), rounded, least);
    };
    const Crop part{pixels("x", 0), pixels("y", 0), {pixels("width", 1), pixels("height", 1)}};
    if (!measure_.failed &&
        (part.x + part.size.width > sheet.width || part.y + part.size.height > sheet.height)) {
      reporter_.error(crop, "this crop of {} by {} at {}, {} does not lie within {}, which is {} by {}",
                      part.size.width, part.size.height, part.x, part.y, inQuotes(path.text), sheet.width,
                      sheet.height);
      measure_.failed = true;
    }
    return part;
  }

  int scaleOf(const Element& shape) {
    const Element* scale = shape.child("scale");
    return scale == nullptr ? 1 : measure_.pixels(scale, rounded, 1);
  }

  std::vector<Line> lines(const Element& sprite) {
    std::vector<Line> all;
    for (const Element& line : sprite.children) {
      if (line.name != "line") continue;
      const auto coordinate = [&](std::string_view end, std::string_view axis) {
        return measure_.pixels(childOf(line.child(end), axis), rounded, 0);
      };
      const Element* thickness = line.child("thickness");
      all.push_back({coordinate("from", "x"), coordinate("from", "y"), coordinate("to", "x"),
                     coordinate("to", "y"), thickness == nullptr ? 1 : measure_.pixels(thickness, rounded, 1),
                     colorOf(line)});
    }
    return all;
  }

  Bitmap bitmap(const Element& shape) {
    const int scale = scaleOf(shape);
    std::optional<Bitmap> read = readBitmap(shape, colorOf(shape), reporter_);
    measure_.failed |= !read;
    if (!read) return {};
    read->scale = scale;
    return flipped(std::move(*read), flipOf(shape));
  }

  const Numbers& numbers_;
  Measurer measure_;
  ArtStore& store_;
  Reporter& reporter_;
  bool turns_;
};

std::uint32_t framesPerPicture(const Cast& cast, const Cast::Wardrobe& wardrobe, const Numbers& numbers,
                               Reporter& reporter) {
  const Element* interval = childOf(wardrobe.animation, "interval");
  const auto seconds = interval == nullptr ? std::nullopt : numbers(interval);
  if (!seconds) return 1;
  if (seconds->least <= 0) {
    reporter.error(*interval, "<interval> must be above 0 seconds, not {}", seconds->least);
  }
  const double frames = std::round(seconds->value * cast.window.framesPerSecond());
  return static_cast<std::uint32_t>(
      std::clamp(frames, 1.0, longestAnimation / static_cast<double>(wardrobe.sprites.size())));
}

void checkFrame(const Element& sprite, const Look& frame, const Look& first, bool centred,
                Reporter& reporter) {
  if (centred && frame.font) {
    reporter.error(
        *shapeOf(sprite),
        "an animation cannot show a <number> that changes in play; give the number an object of its own");
  } else if (!centred && !first.solid && !frame.solid && frame.size != first.size) {
    reporter.error(
        sprite,
        "the pictures of an animation must be one size, but this is {} by {} and the first is {} by {}; "
        "to centre them in one box, give the <animation> align=\"center\"",
        frame.size.x, frame.size.y, first.size.x, first.size.y);
  }
}

/// Gives whether the pictures are within the limits.
bool centreFrames(Look& look, const Element& animation, ArtStore& store, Reporter& reporter) {
  PixelSize box;
  for (const auto& art : look.arts) box = boxRound(box, art->size);
  try {
    for (auto& art : look.arts) art = store.centredIn(box, art);
  } catch (const Error& error) {
    reporter.error(animation, "{}", error.what());
    return false;
  }
  look = {.size = toVec2(box), .solid = false, .arts = std::move(look.arts)};
  return true;
}

/// Makes the look of the first sprite that of the whole animation. Gives whether it could.
bool animate(std::optional<SpriteLook>& first, const Cast::Wardrobe& wardrobe, LookMaker& maker,
             ArtStore& store, Reporter& reporter) {
  const bool centred = centresFrames(*wardrobe.animation);
  std::unordered_map<const Element*, std::optional<SpriteLook>> made{{wardrobe.sprites.front(), first}};
  std::vector<std::shared_ptr<const Art>> arts;
  for (const Element* sprite : wardrobe.sprites) {
    if (!made.contains(sprite)) {
      made[sprite] = maker.make(*sprite, centred);
      if (const Element* shape = sprite->child("shape")) {
        reporter.error(*shape,
                       "only the first picture of an animation can have a <shape>, which serves them all");
      }
    }
    const std::optional<SpriteLook>& frame = made[sprite];
    if (!first || !frame) continue;
    checkFrame(*sprite, frame->look, first->look, centred, reporter);
    if (!frame->look.arts.empty()) arts.push_back(frame->look.arts.front());
    if (first->polygon && frame->polygon && frame->polygon->points != first->polygon->points) {
      first->polygon.reset();
    }
  }
  if (!first) return false;
  first->look.arts = std::move(arts);
  return !centred || centreFrames(first->look, *wardrobe.animation, store, reporter);
}

/// From the sprite's `<shape>` or else its polygon, if it has either. Gives whether all is well.
bool addHull(SpriteLook& made, const Element& sprite, const Numbers& numbers, Reporter& reporter) {
  Look& look = made.look;
  ShapeRoom& room = made.room;
  const Element* shape = sprite.child("shape");
  if (shape == nullptr && !made.polygon) return true;
  if (shape != nullptr && look.font) {
    reporter.error(*shape, "a text whose numbers change has no fixed box, so it cannot have a <shape>");
    return false;
  }
  room.reach = std::min(look.size.x, look.size.y) / 2;
  auto pieces =
      shape != nullptr ? readShape(*shape, room, numbers, reporter) : std::move(made.polygon->pieces);
  if (!pieces) return false;
  // Only a centred animation has room to spare round an upright sprite.
  const Vec2 spare = look.size - room.box;
  const Vec2 offset =
      room.pivot ? look.size * 0.5 - *room.pivot : Vec2{std::floor(spare.x / 2), std::floor(spare.y / 2)};
  for (Outline& piece : *pieces) {
    for (Vec2& corner : piece) corner = corner + offset;
  }
  look.hull = std::make_shared<const Hull>(*pieces, room.pivot.has_value());
  // A pixel test still finds a circle round, by its mask.
  if (std::exchange(look.round, false)) look.solid = false;
  return true;
}

void collectValues(const Element& element, std::vector<const Element*>& values) {
  constexpr std::array<std::string_view, 9> tags{"radius", "width", "height",    "size", "number",
                                                 "x",      "y",     "thickness", "scale"};
  if (std::ranges::find(tags, element.name) != tags.end()) return values.push_back(&element);
  for (const Element& child : element.children) {
    if (child.name != "padding") collectValues(child, values);
  }
}

}  // namespace

std::uint32_t GridShape::firstCellOf(const Selection& selection) const {
  if (selection.column == 0) return 0;
  if (selection.column > columns || selection.row > rows || cells() == 1) return none;
  return (selection.column - 1) * rows + selection.row - 1;
}

std::vector<const Element*> valuesOfLook(const Cast::Wardrobe& wardrobe) {
  std::vector<const Element*> sprites = wardrobe.sprites;
  std::ranges::sort(sprites, {}, &Element::offset);
  sprites.erase(std::unique(sprites.begin(), sprites.end()), sprites.end());
  std::vector<const Element*> values{childOf(wardrobe.animation, "interval")};
  for (const Element* sprite : sprites) collectValues(*sprite, values);
  return values;
}

std::vector<const Element*> valuesOfGrid(const Element* grid) {
  if (grid == nullptr) return {};
  const Element* padding = grid->child("padding");
  return {grid->child("columns"), grid->child("rows"), childOf(padding, "x"), childOf(padding, "y")};
}

std::optional<Look> makeLook(const Cast& cast, const Cast::Wardrobe& wardrobe, const Numbers& numbers,
                             ArtStore& store, Reporter& reporter) {
  if (wardrobe.sprites.empty()) return std::nullopt;
  LookMaker maker(numbers, store, reporter, cast.familyOf(wardrobe.parts.front()).heading != nullptr);
  const bool moves = wardrobe.sprites.size() > 1;
  const bool centred = moves && centresFrames(*wardrobe.animation);
  const Element& sprite = *wardrobe.sprites.front();
  std::optional<SpriteLook> made = maker.make(sprite, centred);
  const std::uint32_t frames = framesPerPicture(cast, wardrobe, numbers, reporter);
  if (moves) {
    if (!animate(made, wardrobe, maker, store, reporter)) return std::nullopt;
    made->look.playsOnce = isSet(*wardrobe.animation, "once");
    made->look.framesPerPicture = frames;
  }
  if (!made || !addHull(*made, sprite, numbers, reporter)) return std::nullopt;
  return std::move(made->look);
}

std::optional<GridShape> makeGrid(const Element* grid, const Numbers& numbers, Reporter& reporter) {
  if (grid == nullptr) return GridShape{};
  Measurer measure(numbers, reporter);
  const auto values = valuesOfGrid(grid);
  const auto count = [&](const Element* element) {
    return static_cast<std::uint32_t>(measure.get(element, truncated, 1, limits::objects));
  };
  const auto gap = [&](const Element* element) {
    return element == nullptr ? 0 : measure.get(element, truncated, -limits::coordinate, limits::coordinate);
  };
  const GridShape shape{count(values[0]), count(values[1]), {gap(values[2]), gap(values[3])}};
  return measure.failed ? std::nullopt : std::optional(shape);
}

}  // namespace xge
