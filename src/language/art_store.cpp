#include "language/art_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "xge/diagnostic.hpp"

namespace xge {
namespace {

std::uint32_t bitsOf(Color color) { return std::bit_cast<std::uint32_t>(color); }

std::string keyOf(const Drawing& drawing) {
  if (const auto* bitmap = std::get_if<Bitmap>(&drawing)) {
    return fmt::format("bitmap {} {} {}", bitmap->scale, bitsOf(bitmap->color), fmt::join(bitmap->rows, " "));
  }
  std::string key = "lines";
  for (const Line& line : std::get<std::vector<Line>>(drawing)) {
    key += fmt::format(" {} {} {} {} {} {}", line.fromX, line.fromY, line.toX, line.toY, line.thickness,
                       bitsOf(line.color));
  }
  return key;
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
    throw Error(fmt::format("with this one, the game's pictures pass the limit of {} GiB in all",
                            limits::pictureBytes >> 30U));
  }
  bytes_ += bytes;
}

std::shared_ptr<const Art> ArtStore::keep(const std::string& key, const std::function<Art()>& make) {
  if (const auto found = arts_.find(key); found != arts_.end()) return found->second;
  if (earlier_ == nullptr || !earlier_->arts_.contains(key))
    return arts_[key] = std::make_shared<const Art>(make());
  reserve(earlier_->arts_.at(key)->size);
  return arts_[key] = earlier_->arts_.at(key);
}

Art ArtStore::drawn(PixelSize size, const std::function<Picture()>& draw) {
  reserve(size);
  Art art{size, std::make_shared<const Picture>(draw())};
  art.mask = maskOf(*art.picture);
  return art;
}

std::shared_ptr<const Art> ArtStore::circle(double diameter, Color color) {
  const auto side = static_cast<std::int64_t>(diameter == 0 ? 0 : std::max(std::round(diameter), 1.0));
  return keep(fmt::format("circle {} {}", side, bitsOf(color)), [&] {
    return drawn({side, side}, [&] { return drawCircle(static_cast<int>(side), color); });
  });
}

std::shared_ptr<const Art> ArtStore::text(std::string_view words, int size, Color color) {
  return keep(fmt::format("text {} {} {}", size, bitsOf(color), words), [&] {
    Art art = drawn(measureText(words, size), [&] { return drawText(words, size, color); });
    // Ink is solid whatever its colour.
    if (color.a != 255) art.mask = maskOf(drawText(words, size, {0, 0, 0, 255}));
    return art;
  });
}

std::shared_ptr<const Art> ArtStore::drawing(Drawing drawing, bool turns) {
  return keep(fmt::format("{} {}", turns, keyOf(drawing)), [&] {
    const PixelSize size = sizeOf(drawing, turns);
    if (turns) {
      reserve(size);
      return Art{.size = size, .turning = std::move(drawing)};
    }
    Art art = drawn(size, [&] { return draw(drawing, std::nullopt); });
    drawMask(drawing, std::nullopt, art.mask.words);
    return art;
  });
}

std::shared_ptr<const Art> ArtStore::image(const std::string& path, Flip flip) {
  return keep(fmt::format("image {} {}", static_cast<int>(flip), path), [&] {
    const std::string bytes = assets_->read(path);
    try {
      return drawn(measureImage(bytes), [&] { return decodeImage(bytes, flip); });
    } catch (const Error& error) {
      throw Error(fmt::format("cannot use {}: {}", inQuotes(path), error.what()));
    }
  });
}

}  // namespace xge
