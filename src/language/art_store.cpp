#include "language/art_store.hpp"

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

void show(Art& art, Picture picture) {
  art.mask = maskOf(picture);
  art.picture = std::make_shared<const Picture>(std::move(picture));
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

std::shared_ptr<const Art> ArtStore::keep(const std::string& key, const std::function<Order()>& measure) {
  if (const auto found = arts_.find(key); found != arts_.end()) return found->second;
  if (earlier_ != nullptr && earlier_->arts_.contains(key)) {
    reserve(earlier_->arts_.at(key)->size);
    return arts_[key] = earlier_->arts_.at(key);
  }
  Order order = measure();
  reserve(order.size);
  auto art = std::make_shared<Art>(Art{order.size});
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
}

std::shared_ptr<const Art> ArtStore::circle(double diameter, Color color) {
  const auto side = static_cast<std::int64_t>(diameter == 0 ? 0 : std::max(std::round(diameter), 1.0));
  return keep(fmt::format("circle {} {}", side, bitsOf(color)), [&] {
    return Order{{side, side}, [=](Art& art) { show(art, drawCircle(static_cast<int>(side), color)); }};
  });
}

std::shared_ptr<const Art> ArtStore::text(std::string_view words, int size, Color color) {
  return keep(fmt::format("text {} {} {}", size, bitsOf(color), words), [&] {
    return Order{measureText(words, size), [=, kept = std::string(words)](Art& art) {
                   show(art, drawText(kept, size, color));
                   // Ink is solid whatever its colour.
                   if (color.a != 255) art.mask = maskOf(drawText(kept, size, {0, 0, 0, 255}));
                 }};
  });
}

std::shared_ptr<const Art> ArtStore::drawing(Drawing drawing, bool turns) {
  return keep(fmt::format("{} {}", turns, keyOf(drawing)), [&] {
    const PixelSize size = sizeOf(drawing, turns);
    if (turns) return Order{size, [kept = std::move(drawing)](Art& art) { art.turning = kept; }};
    return Order{size, [kept = std::move(drawing)](Art& art) {
                   show(art, draw(kept, std::nullopt));
                   drawMask(kept, std::nullopt, art.mask.words);
                 }};
  });
}

std::shared_ptr<const Art> ArtStore::image(const Element& path, Flip flip) {
  return keep(fmt::format("image {} {}", static_cast<int>(flip), path.text), [&] {
    const std::string bytes = assets_->read(path.text);
    // Read again when it is drawn, so that the files are not all in memory at once.
    const auto decode = [assets = assets_, &path, flip](Art& art) {
      show(art, decodeImage(assets->read(path.text), flip));
    };
    try {
      return Order{measureImage(bytes), decode, &path};
    } catch (const Error& error) {
      throw Error(describeBadImage(path, error));
    }
  });
}

}  // namespace xge
