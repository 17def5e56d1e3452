#include "platform/sdl2/canvas.hpp"

#include <algorithm>
#include <array>

#include "platform/letterbox.hpp"

namespace xge::sdl2 {

Canvas::Canvas(SDL_Window& window, bool waitsForScreen) {
  const Uint32 flags = SDL_RENDERER_TARGETTEXTURE | (waitsForScreen ? SDL_RENDERER_PRESENTVSYNC : 0);
  renderer_ = own(SDL_CreateRenderer(&window, -1, flags), "a renderer");
  SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_.get(), &info);
  const int limit = std::min(info.max_texture_width, info.max_texture_height);
  if (limit > 0) largestTexture_ = std::min(largestTexture_, limit);
}

void Canvas::show(const DrawList& frame) {
  compose(frame);
  const SDL_Point room = outputSize();
  const ScreenArea area = letterbox(frame.width, frame.height, room.x, room.y);
  // Copying pixels keeps them sharp at a whole scale, but would make them uneven at any other.
  const bool isWholeScale = area.width % frame.width == 0 && area.height % frame.height == 0;
  SDL_SetTextureScaleMode(target_.get(), isWholeScale ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
  const SDL_Rect shown{area.x, area.y, area.width, area.height};
  SDL_RenderClear(renderer_.get());
  SDL_RenderCopy(renderer_.get(), target_.get(), nullptr, &shown);
  SDL_RenderPresent(renderer_.get());
}

SDL_Point Canvas::outputSize() const {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
  return size;
}

void Canvas::forgetTextures() {
  uploads_.clear();
  target_.reset();
}

void Canvas::setWaitsForScreen(bool waits) { SDL_RenderSetVSync(renderer_.get(), waits ? 1 : 0); }

void Canvas::compose(const DrawList& frame) {
  // First, because a new picture may have the address of a dead one.
  std::erase_if(uploads_, [](const auto& entry) { return entry.second.picture.expired(); });

  const ScreenArea size = shrunkToFit(frame.width, frame.height, largestTexture_, largestTexture_);
  if (!target_ || bounds_.w != frame.width || bounds_.h != frame.height) {
    target_ = own(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                    size.width, size.height),
                  "a texture to draw on");
    bounds_ = {0, 0, frame.width, frame.height};
  }
  SDL_SetRenderTarget(renderer_.get(), target_.get());
  SDL_RenderSetScale(renderer_.get(), static_cast<float>(size.width) / static_cast<float>(frame.width),
                     static_cast<float>(size.height) / static_cast<float>(frame.height));
  SDL_RenderClear(renderer_.get());
  add(nullptr, bounds_, bounds_, frame.background);
  for (const Quad& quad : frame.quads) {
    const SDL_Rect whole{quad.x, quad.y, quad.width, quad.height};
    SDL_Rect clip;
    if (SDL_IntersectRect(&whole, &bounds_, &clip) == SDL_FALSE) continue;
    if (quad.picture < 0) {
      add(nullptr, clip, clip, quad.color);
      continue;
    }
    for (const Tile& tile : tilesOf(frame.pictures[static_cast<std::size_t>(quad.picture)])) {
      add(tile.texture.get(),
          {quad.x - quad.cropX + tile.area.x, quad.y - quad.cropY + tile.area.y, tile.area.w, tile.area.h},
          clip, {255, 255, 255, quad.opacity});
    }
  }
  flush();
  SDL_SetRenderTarget(renderer_.get(), nullptr);
}

const std::vector<Canvas::Tile>& Canvas::tilesOf(const std::shared_ptr<const Picture>& picture) {
  const auto [entry, isNew] = uploads_.try_emplace(picture.get());
  Upload& upload = entry->second;
  if (!isNew) return upload.tiles;
  upload.picture = picture;
  for (int y = 0; y < picture->height; y += largestTexture_) {
    for (int x = 0; x < picture->width; x += largestTexture_) {
      const SDL_Rect area{x, y, std::min(largestTexture_, picture->width - x),
                          std::min(largestTexture_, picture->height - y)};
      auto texture = own(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                           area.w, area.h),
                         "a texture");
      const Color* const corner = picture->pixels.data() + std::ptrdiff_t{y} * picture->width + x;
      SDL_UpdateTexture(texture.get(), nullptr, corner, picture->width * static_cast<int>(sizeof(Color)));
      SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
      SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
      upload.tiles.push_back({area, std::move(texture)});
    }
  }
  return upload.tiles;
}

void Canvas::add(SDL_Texture* texture, const SDL_Rect& area, const SDL_Rect& clip, Color color) {
  SDL_Rect seen;
  if (SDL_IntersectRect(&area, &clip, &seen) == SDL_FALSE) return;
  if (texture != batchTexture_) flush();
  batchTexture_ = texture;
  const auto corner = [&](int x, int y) {
    return SDL_Vertex{{static_cast<float>(x), static_cast<float>(y)},
                      {color.r, color.g, color.b, color.a},
                      {static_cast<float>(x - area.x) / static_cast<float>(area.w),
                       static_cast<float>(y - area.y) / static_cast<float>(area.h)}};
  };
  const std::array corners{corner(seen.x, seen.y), corner(seen.x + seen.w, seen.y),
                           corner(seen.x + seen.w, seen.y + seen.h), corner(seen.x, seen.y + seen.h)};
  for (const std::size_t index : {0U, 1U, 2U, 0U, 2U, 3U}) batch_.push_back(corners[index]);
}

void Canvas::flush() {
  if (batch_.empty()) return;
  SDL_RenderGeometry(renderer_.get(), batchTexture_, batch_.data(), static_cast<int>(batch_.size()), nullptr,
                     0);
  batch_.clear();
}

}  // namespace xge::sdl2
