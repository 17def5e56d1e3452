#include "platform/banner.hpp"

#include <algorithm>

#include "picture/text.hpp"

namespace xge {

void Banner::show(std::string_view words, const WindowSettings& window, Clock::Time now) {
  constexpr int smallest = 6;
  int size = std::clamp(window.height / 24, 12, 128);
  while (size > smallest && measureText(words, size).width + size > window.width) --size;
  words_ = std::make_shared<const Picture>(drawText(words, size, {255, 255, 255, 255}));
  until_ = now + std::chrono::seconds(2);
}

const DrawList& Banner::over(const DrawList& frame, Clock::Time now) {
  if (!words_ || now >= until_) return frame;
  const int margin = words_->height / 2;
  const int height = words_->height + 2 * margin;
  const int top = frame.height - height;
  covered_ = frame;
  covered_.quads.push_back({0, top, words_->width + 2 * margin, height, -1, {0, 0, 0, 255}});
  covered_.quads.push_back(
      {margin, top + margin, words_->width, words_->height, static_cast<int>(covered_.pictures.size())});
  covered_.pictures.push_back(words_);
  return covered_;
}

}  // namespace xge
