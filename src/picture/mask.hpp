#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "xge/draw.hpp"

namespace xge {

struct PixelSize {
  std::int64_t width = 0;
  std::int64_t height = 0;

  bool operator==(const PixelSize&) const = default;
};

/// Which pixels are solid.
/// Pixel (x, y) is bit x % 64 of word y * wordsPerRow(width) + x / 64; spare bits are 0.
struct MaskView {
  const std::uint64_t* words = nullptr;
  int width = 0;
  int height = 0;
};

constexpr std::size_t wordsPerRow(std::int64_t width) { return static_cast<std::size_t>((width + 63) / 64); }

struct Mask {
  std::vector<std::uint64_t> words;
  int width = 0;
  int height = 0;

  MaskView view() const { return {words.data(), width, height}; }
};

/// At least half opaque.
constexpr bool isSolid(Color color) { return color.a >= 128; }

Mask maskOf(const Picture& picture);

/// The picture, opaque or clear, whose mask this is.
Picture stencilOf(const Mask& mask);

}  // namespace xge
