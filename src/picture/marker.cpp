#include "picture/marker.hpp"

#include <algorithm>

namespace xge {

const Marks& Marker::mark(const DrawList& list) {
  const auto arts = std::make_shared<std::vector<std::shared_ptr<const Art>>>();
  for (const std::shared_ptr<const Picture>& picture : list.pictures) {
    if (arts->emplace_back(arts_[picture.get()].lock())) continue;
    const auto art = std::make_shared<Art>(PixelSize{picture->width, picture->height});
    art->picture = picture;
    arts_[picture.get()] = arts->back() = art;
  }
  marks_.keeper = arts;
  std::erase_if(arts_, [](const auto& entry) { return entry.second.expired(); });

  marks_.width = list.width;
  marks_.height = list.height;
  marks_.background = list.background;
  marks_.all.clear();
  for (const Quad& quad : list.quads) {
    const Art* const art =
        quad.picture < 0 ? nullptr : arts->at(static_cast<std::size_t>(quad.picture)).get();
    // A rectangle is cut to the window, and a picture to itself.
    const auto span = [&](std::int64_t start, std::int64_t length, std::int64_t room, int window) {
      const std::int64_t end =
          art == nullptr ? std::min<std::int64_t>(start + length, window) : start + std::min(length, room);
      if (art == nullptr) start = std::max<std::int64_t>(start, 0);
      const bool shows = start < end && end > 0 && start < window;
      return std::pair(static_cast<std::int16_t>(start), static_cast<std::uint16_t>(shows ? end - start : 0));
    };
    const PixelSize size = art == nullptr ? PixelSize{} : art->size;
    const auto [x, width] = span(quad.x, quad.width, size.width - quad.cropX, list.width);
    const auto [y, height] = span(quad.y, quad.height, size.height - quad.cropY, list.height);
    if (width == 0 || height == 0 || (art != nullptr && std::min(quad.cropX, quad.cropY) < 0)) continue;
    marks_.all.push_back(
        {{width, height, static_cast<std::uint16_t>(quad.cropX), static_cast<std::uint16_t>(quad.cropY), art,
          art == nullptr ? quad.color : Color{.a = quad.opacity}},
         x,
         y});
  }
  marks_.layers = {{marks_.all.size()}};
  return marks_;
}

}  // namespace xge
