#include "language/looks.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/bitmap_reader.hpp"
#include "language/colors.hpp"
#include "language/structure_check.hpp"
#include "language/wardrobe.hpp"

namespace xge {
namespace {

// Keeps an animation's whole round within 32 bits.
constexpr double longestAnimation = 2e9;

double asIs(double value) { return value; }
double rounded(double value) { return std::round(value); }
double truncated(double value) { return std::trunc(value); }

/// Reads the numbers of a sprite, and remembers whether any was wrong.
class Measurer {
public:
  Measurer(const Numbers& numbers, Reporter& reporter) : numbers_(numbers), reporter_(reporter) {}

  bool failed = false;

  double get(const Element* element, double (*adjust)(double), double least, double most) {
    const auto number = numbers_(element);
    if (number && adjust(number->least) < least) {
      reporter_.error(*element, "<{}> must be at least {}, but {} {}", element->name, least,
                      number->least == number->value ? "is" : "can be", number->least);
    } else if (number && adjust(number->value) > most) {
      reporter_.error(*element, "<{}> is {}, past the limit of {:.0f}", element->name, number->value, most);
    } else if (number) {
      return adjust(number->value);
    }
    failed = true;
    return least;
  }

  int pixels(const Element* element, double (*adjust)(double), int least) {
    return static_cast<int>(get(element, adjust, least, limits::pictureSide));
  }
  double length(const Element* element) { return get(element, asIs, 0, limits::coordinate); }

private:
  const Numbers& numbers_;
  Reporter& reporter_;
};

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
  return rotate == nullptr ? 0 : parseWhole(rotate->text).value_or(0) / 90;
}

class LookMaker {
public:
  LookMaker(const Numbers& numbers, ArtStore& store, Reporter& reporter, bool turns)
      : numbers_(numbers), measure_(numbers, reporter), store_(store), reporter_(reporter), turns_(turns) {}

  /// With `asArt`, even a rectangle has an art.
  std::optional<Look> make(const Element& sprite, bool asArt) {
    const Element* shape = shapeOf(sprite);
    if (shape == nullptr) return std::nullopt;
    measure_.failed = false;
    try {
      Look look = lookOf(*shape, sprite);
      if (asArt && look.arts.empty() && !measure_.failed) {
        look.arts = {store_.rectangle(look.size, look.color)};
      }
      if (!measure_.failed) return look;
    } catch (const Error& error) {
      reporter_.error(shape->name == "image" ? *shape->child("path") : *shape, "{}", error.what());
    }
    return std::nullopt;
  }

private:
  static Look showing(std::shared_ptr<const Art> art) {
    return {.size = toVec2(art->size), .solid = false, .arts = {std::move(art)}};
  }

  Look lookOf(const Element& shape, const Element& sprite) {
    if (shape.name == "rectangle") {
      const double width = measure_.length(shape.child("width"));
      return {.size = {width, measure_.length(shape.child("height"))}, .color = colorOf(shape)};
    }
    if (shape.name == "circle") {
      const double diameter = 2 * measure_.length(shape.child("radius"));
      return {.size = {diameter, diameter}, .round = true, .arts = {store_.circle(diameter, colorOf(shape))}};
    }
    if (shape.name == "text") return text(shape);
    if (shape.name == "image") return image(shape);
    Drawing drawing = shape.name == "bitmap" ? Drawing{bitmap(shape)} : Drawing{lines(sprite)};
    return measure_.failed ? Look{} : showing(store_.drawing(std::move(drawing), turns_));
  }

  Look text(const Element& shape) {
    const int size = measure_.pixels(shape.child("size"), truncated, 1);
    if (const Element* content = shape.child("content")) {
      return showing(store_.text(content->text, size, colorOf(shape)));
    }
    std::vector<std::string> words;
    std::vector<double> values;
    std::string whole;
    bool isLive = false;
    const Element* pieces = shape.child("template");
    for (const Element& piece : (pieces != nullptr ? *pieces : shape).children) {
      if (piece.name == "content") whole += words.emplace_back(piece.text);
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

  Look image(const Element& shape) {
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
  const Element* interval = wardrobe.animation->child("interval");
  const auto seconds = numbers(interval);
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
  const bool centred = wardrobe.animation != nullptr && centresFrames(*wardrobe.animation);
  std::optional<Look> look = maker.make(*wardrobe.sprites.front(), centred);
  if (wardrobe.animation == nullptr) return look;

  const std::uint32_t frames = framesPerPicture(cast, wardrobe, numbers, reporter);
  std::unordered_map<const Element*, std::optional<Look>> made{{wardrobe.sprites.front(), look}};
  std::vector<std::shared_ptr<const Art>> arts;
  for (const Element* sprite : wardrobe.sprites) {
    if (!made.contains(sprite)) made[sprite] = maker.make(*sprite, centred);
    const std::optional<Look>& frame = made[sprite];
    if (!look || !frame) continue;
    checkFrame(*sprite, *frame, *look, centred, reporter);
    if (!frame->arts.empty()) arts.push_back(frame->arts.front());
  }
  if (!look) return look;
  look->arts = std::move(arts);
  if (centred && !centreFrames(*look, *wardrobe.animation, store, reporter)) return std::nullopt;
  const std::string_view once = attributeOf(*wardrobe.animation, "once");
  look->playsOnce = once == "true" || once == "1";
  look->framesPerPicture = frames;
  return look;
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
