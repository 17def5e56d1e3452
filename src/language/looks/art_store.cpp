#include "language/looks/art_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "xge/diagnostic.hpp"

namespace xge {
namespace {

std::uint32_t bitsOf(Color color) { return std::bit_cast<std::uint32_t>(color); }

std::string keyOf(const Drawing& drawing) {
  if (const auto* bitmap = std::get_if<Bitmap>(&drawing.shape)) {
    std::string key = fmt::format("bitmap {}", bitmap->scale);
    for (const auto& [character, color] : bitmap->inks) {
      key += fmt::format(" {}={}", std::uint32_t{character}, bitsOf(color));
    }
    for (const std::u32string& row : bitmap->rows) {
      key += fmt::format("/{}:", row.size());
      key.append(reinterpret_cast<const char*>(row.data()), row.size() * sizeof(char32_t));
    }
    return key;
  }
  if (const auto* polygon = std::get_if<Polygon>(&drawing.shape)) {
    std::string key = fmt::format("polygon {} {}", bitsOf(polygon->color), polygon->size.x);
    for (const Vec2 point : polygon->points) key += fmt::format(" {} {}", point.x, point.y);
    return key;
  }
  std::string key = "lines";
  for (const Line& line : std::get<std::vector<Line>>(drawing.shape)) {
    key += fmt::format(" {} {} {} {} {} {}", line.fromX, line.fromY, line.toX, line.toY, line.thickness,
                       bitsOf(line.color));
  }
  return key;
}

double paintOf(const Drawing& drawing) {
  const auto* const lines = std::get_if<std::vector<Line>>(&drawing.shape);
  if (lines == nullptr) return 0;
  double pixels = 0;
  for (const Line& line : *lines) {
    const double thickness = line.thickness;
    pixels += (thickness + std::abs(line.toX - line.fromX) + std::abs(line.toY - line.fromY)) * thickness;
  }
  return pixels;
}

void show(Art& art, Picture picture) {
  art.mask = maskOf(picture);
  art.picture = std::make_shared<const Picture>(std::move(picture));
}

/// What is painted is solid, whatever its colour.
void showPainted(Art& art, Color color, const std::function<Picture(Color)>& paint) {
  show(art, paint(color));
  if (color.a != 255) art.mask = maskOf(paint({0, 0, 0, 255}));
}

/// The mask goes the same way as the picture, since it need not follow from it.
void showReshaped(Art& art, const Art& source, const std::function<Picture(const Picture&)>& reshape) {
  art.mask = maskOf(reshape(stencilOf(source.mask)));
  art.picture = std::make_shared<const Picture>(reshape(*source.picture));
}

/// Anything that has a length shows.
std::int64_t wholePixels(double length) {
  return static_cast<std::int64_t>(length == 0 ? 0 : std::max(std::round(length), 1.0));
}

std::string describeBadImage(const Element& path, const Error& error) {
  return fmt::format("cannot use {}: {}", inQuotes(path.text), error.what());
}

}  // namespace

ArtStore ArtStore::after(const ArtStore& earlier) {
  ArtStore store(nullptr);
  store.earlier_ = &earlier;
  return store;
}

void ArtStore::reserve(PixelSize size) {
  if (std::max(size.width, size.height) > limits::pictureSide) {
    throw Error(fmt::format("this picture would be {} by {} pixels, past the limit of {} a side", size.width,
                            size.height, limits::pictureSide));
  }
  const std::size_t bytes = static_cast<std::size_t>(size.width * size.height) * sizeof(Color);
  if (bytes_ + bytes > limits::pictureBytes) {
    overBudget_ = true;
    throw Error(fmt::format("with this one, the game's pictures pass the limit of {} GiB in all",
                            limits::pictureBytes >> 30U));
  }
  bytes_ += bytes;
}

void ArtStore::reservePaint(double pixels) {
  paint_ += pixels;
  if (paint_ <= limits::paintedPixels) return;
  overBudget_ = true;
  throw Error(fmt::format("with this, the game's lines and letters paint more than the limit of {} pixels",
                          limits::paintedPixels));
}

std::shared_ptr<const Art> ArtStore::keep(const std::string& key, const std::function<Order()>& measure) {
  if (const auto found = arts_.find(key); found != arts_.end()) return found->second;
  if (earlier_ != nullptr && earlier_->arts_.contains(key)) {
    reserve(earlier_->arts_.at(key)->size);
    return arts_[key] = earlier_->arts_.at(key);
  }
  Order order = measure();
  reserve(order.size);
  reservePaint(order.paint);
  auto art = std::make_shared<Art>(order.size);
  return arts_[key] = undrawn_.emplace_back(std::move(art), std::move(order)).first;
}

void ArtStore::drawAll(Reporter& reporter) {
  for (const auto& [art, order] : std::exchange(undrawn_, {})) {
    if (overBudget_ || (reporter.failed() && order.imagePath == nullptr)) continue;
    try {
      order.draw(*art);
    } catch (const Error& error) {
      if (order.imagePath == nullptr) throw;
      reporter.error(*order.imagePath, "{}", describeBadImage(*order.imagePath, error));
    }
  }
  glyphs_.clear();
}

std::shared_ptr<const Art> ArtStore::circle(double diameter, Color color) {
  const std::int64_t side = wholePixels(diameter);
  return keep(fmt::format("circle {} {}", side, bitsOf(color)), [&] {
    return Order{{side, side}, [=](Art& art) {
                   showPainted(art, color,
                               [&](Color ink) { return drawCircle(static_cast<int>(side), ink); });
                 }};
  });
}

std::shared_ptr<const Art> ArtStore::rectangle(Vec2 size, Color color) {
  const PixelSize pixels{wholePixels(size.x), wholePixels(size.y)};
  return keep(fmt::format("rectangle {} {} {}", pixels.width, pixels.height, bitsOf(color)), [&] {
    return Order{pixels, [=](Art& art) {
                   showPainted(art, color, [&](Color ink) { return drawRectangle(pixels, ink); });
                 }};
  });
}

std::shared_ptr<const Art> ArtStore::text(std::string_view words, int size, Color color) {
  return keep(fmt::format("text {} {} {}", size, bitsOf(color), words), [&] {
    // Accents take no room, so any number can lie on one letter.
    const double paint = static_cast<double>(words.size()) * size * size / 4;
    const auto drawIt = [this, size, color, kept = std::string(words)](Art& art) {
      showPainted(art, color, [&](Color ink) { return drawText(kept, size, ink, glyphs_); });
    };
    return Order{measureText(words, size), drawIt, nullptr, paint};
  });
}

std::shared_ptr<const LiveFont> ArtStore::font(const std::vector<std::string>& words, int size) {
  auto& font = fonts_[{size, words}];
  if (!font) font = std::make_shared<const LiveFont>(words, size);
  return font;
}

std::shared_ptr<const Art> ArtStore::drawing(const Drawing& drawing, bool turns) {
  auto made = keep(fmt::format("{} {}", turns, keyOf(drawing)), [&] {
    const PixelSize size = sizeOf(drawing, turns);
    if (turns) return Order{size, [drawing](Art& art) { art.turning = drawing; }, nullptr, paintOf(drawing)};
    return Order{size,
                 [drawing](Art& art) {
                   show(art, draw(drawing, std::nullopt));
                   drawMask(drawing, std::nullopt, art.mask.words);
                 },
                 nullptr, paintOf(drawing)};
  });
  if (const auto* polygon = std::get_if<Polygon>(&drawing.shape); polygon != nullptr && !turns) {
    uprightPolygons_.try_emplace(made.get(), *polygon);
  }
  return made;
}

std::shared_ptr<const Art> ArtStore::image(const Element& path, Flip flip) {
  return keep(fmt::format("image {} {}", static_cast<int>(flip), path.text), [&] {
    const std::string bytes = assets_->read(path.text);
    // Read again when it is drawn, so that the files are not all in memory at once.
    const auto decode = [assets = assets_, &path, flip](Art& art) {
      show(art, decodeImage(assets->read(path.text), flip));
      if (PixelSize{art.picture->width, art.picture->height} != art.size) {
        throw Error("the file changed while the game was loading");
      }
    };
    try {
      return Order{measureImage(bytes), decode, &path};
    } catch (const Error& error) {
      throw Error(describeBadImage(path, error));
    }
  });
}

// An art's address serves as its key, since this store and the earlier one keep theirs alive. It was ordered
// before anything that is made from it, and so is drawn first.

std::shared_ptr<const Art> ArtStore::cutOut(const std::shared_ptr<const Art>& sheet, const Crop& part,
                                            int scale, int quarters, Flip flip) {
  const std::string key =
      fmt::format("cut {} {} {} {} {} {} {} {}", fmt::ptr(sheet.get()), part.x, part.y, part.size.width,
                  part.size.height, scale, quarters, static_cast<int>(flip));
  return keep(key, [&] {
    PixelSize size{part.size.width * scale, part.size.height * scale};
    if (quarters % 2 != 0) std::swap(size.width, size.height);
    return Order{size, [=](Art& art) {
                   show(art, flipped(rotated(xge::cutOut(*sheet->picture, part, scale), quarters), flip));
                 }};
  });
}

std::shared_ptr<const Art> ArtStore::turning(const std::shared_ptr<const Art>& image) {
  return keep(fmt::format("turning {}", fmt::ptr(image.get())), [&] {
    return Order{squareRound(image->size), [=](Art& art) { art.turning = Drawing{image->picture}; }};
  });
}

std::shared_ptr<const Art> ArtStore::centredIn(PixelSize box, const std::shared_ptr<const Art>& art) {
  if (art->size == box && !uprightPolygons_.contains(art.get())) return art;
  const auto centre = [=](Art& centred) {
    if (art->turning) {
      centred.turning = Drawing{art->turning->shape, box};
    } else {
      showReshaped(centred, *art, [&](const Picture& picture) { return xge::centredIn(box, picture); });
    }
  };
  return keep(fmt::format("centred {} {} {}", fmt::ptr(art.get()), box.width, box.height), [&] {
    return Order{box, centre};
  });
}

std::shared_ptr<const Art> ArtStore::mirrored(const std::shared_ptr<const Art>& art) {
  if (const auto found = uprightPolygons_.find(art.get()); found != uprightPolygons_.end()) {
    return drawing(xge::mirrored(Drawing{found->second}), false);
  }
  const auto mirror = [=](Art& image) {
    if (art->turning) {
      image.turning = xge::mirrored(*art->turning);
    } else {
      showReshaped(image, *art, [](const Picture& picture) { return flipped(picture, Flip::horizontal); });
    }
  };
  return keep(fmt::format("mirrored {}", fmt::ptr(art.get())), [&] { return Order{art->size, mirror}; });
}

}  // namespace xge
