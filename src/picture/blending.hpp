#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "picture/pixels.hpp"

/// Rows of pixels laid over others, which end opaque. Each channel comes out as `mix` gives it.
namespace xge::blending {

static_assert(std::endian::native == std::endian::little, "a pixel's alpha is taken to be its top byte");
constexpr std::uint32_t opaque = 0xFF00'0000U;

/// The three channels are mixed side by side, each in 16 bits of one number.
inline Color blend(Color under, Color over, std::uint32_t weight) {
  constexpr std::uint64_t channels = 0xFF'00FF'00FF;
  const auto spread = [](Color color) {
    const std::uint64_t bits = std::bit_cast<std::uint32_t>(color);
    return (bits | bits << 24U) & channels;
  };
  const std::uint64_t sums = spread(over) * weight + spread(under) * (255 - weight) + 0x80'0080'0080;
  const std::uint64_t mixed = (sums + (sums >> 8U & channels)) >> 8U & channels;
  return std::bit_cast<Color>(static_cast<std::uint32_t>(mixed | mixed >> 24U) | opaque);
}

/// Four pixels, as one word each or as two halves.
using Block = std::uint32_t __attribute__((vector_size(16)));
using Halves = std::uint16_t __attribute__((vector_size(16)));
constexpr std::int64_t blockLength = 4;

inline Block blockAt(const Color* pixels) {
  Block block;
  std::memcpy(&block, pixels, sizeof block);
  return block;
}

inline void put(Color* pixels, Block block) { std::memcpy(static_cast<void*>(pixels), &block, sizeof block); }

inline Halves nearest255th(Halves sums) { return (sums + 127) / 255; }
inline Halves alphasOf(Block block) { return std::bit_cast<Halves>(block >> 24U | block >> 24U << 16U); }

inline Block blend(Block under, Block over, Halves weights) {
  const auto below = std::bit_cast<Halves>(under);
  const auto above = std::bit_cast<Halves>(over);
  const Halves low = nearest255th((above & 255) * weights + (below & 255) * (255 - weights));
  const Halves high = nearest255th((above >> 8) * weights + (below >> 8) * (255 - weights));
  return std::bit_cast<Block>(low | high << 8) | opaque;
}

inline void fillRow(Color* to, std::int64_t width, Color color) {
  std::int64_t x = 0;
  const Block over = Block{} + std::bit_cast<std::uint32_t>(color);
  if (color.a == 255) {
    for (; x + blockLength <= width; x += blockLength) put(to + x, over);
  } else {
    for (; x + blockLength <= width; x += blockLength) {
      put(to + x, blend(blockAt(to + x), over, alphasOf(over)));
    }
  }
  for (; x < width; ++x) to[x] = color.a == 255 ? color : blend(to[x], color, color.a);
}

/// The opacity counts only if it is faded.
template <bool IsFaded>
void pasteRow(Color* to, const Color* from, std::int64_t width, std::uint8_t opacity) {
  std::int64_t x = 0;
  constexpr std::uint64_t bothAlphas = std::uint64_t{opaque} << 32U | opaque;
  for (; x + blockLength <= width; x += blockLength) {
    std::array<std::uint64_t, 2> pairs{};
    std::memcpy(pairs.data(), from + x, sizeof pairs);
    const Block over = blockAt(from + x);
    if (!IsFaded && (pairs[0] & pairs[1] & bothAlphas) == bothAlphas) {
      put(to + x, over);
    } else if (((pairs[0] | pairs[1]) & bothAlphas) != 0) {
      const Halves weights = IsFaded ? nearest255th(alphasOf(over) * opacity) : alphasOf(over);
      put(to + x, blend(blockAt(to + x), over, weights));
    }
  }
  for (; x < width; ++x) {
    const std::uint8_t weight = IsFaded ? mix(0, from[x].a, opacity) : from[x].a;
    if (weight != 0) to[x] = weight == 255 ? from[x] : blend(to[x], from[x], weight);
  }
}

}  // namespace xge::blending
