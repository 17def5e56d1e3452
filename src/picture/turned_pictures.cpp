#include "picture/turned_pictures.hpp"

#include "base/limits.hpp"

namespace xge {

void TurnedPictures::trim() {
  constexpr std::size_t pixelBudget = std::size_t{16} << 20U;
  if (pixels_ <= pixelBudget) return;
  entries_.clear();
  pixels_ = 0;
}

const std::shared_ptr<const Picture>& TurnedPictures::turned(const Art& art, std::uint32_t degrees) {
  Entry& entry = entries_[{&art, degrees}];
  if (!entry.picture && pixels_ * sizeof(Color) <= limits::pictureBytes) {
    entry = {art.shared_from_this(),
             std::make_shared<const Picture>(draw(art.turning.value(), static_cast<int>(degrees)))};
    pixels_ += entry.picture->pixels.size();
  }
  return entry.picture;
}

}  // namespace xge
