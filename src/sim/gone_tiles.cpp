#include "sim/gone_tiles.hpp"

#include <bit>

namespace xge {

std::uint32_t GoneTiles::roomInList(std::uint32_t tiles) {
  constexpr std::uint32_t alwaysAsBits = 4096;
  // Each addition shifts what lies after it.
  constexpr std::uint32_t longest = 16'384;
  return tiles <= alwaysAsBits ? 0 : std::min(tiles / 32, longest);
}

void GoneTiles::add(std::uint32_t tile) const {
  if (count_ < world_.model->goneListRoom) {
    const auto place = std::ranges::lower_bound(list(), tile) - list().begin();
    ++count_;
    std::shift_right(list().begin() + place, list().end(), 1);
    list().begin()[place] = tile;
    return;
  }
  if (isListed()) {
    std::ranges::fill(bits(), 0);
    for (const std::uint32_t gone : list()) bits()[wordOf(gone)] |= bitOf(gone);
  }
  bits()[wordOf(tile)] |= bitOf(tile);
  ++count_;
}

void GoneTiles::remove(Range tiles) const {
  if (isListed()) {
    const auto first = std::ranges::lower_bound(list(), tiles.first);
    const auto count = std::ranges::lower_bound(list(), tiles.end) - first;
    std::shift_left(first, list().end(), count);
    count_ -= static_cast<std::uint32_t>(count);
    return;
  }
  forEachWord(tiles, [&](std::uint32_t word, Bits within) {
    count_ -= static_cast<std::uint32_t>(std::popcount(bits()[word] & within));
    bits()[word] &= ~within;
  });
  if (!isListed()) return;
  std::uint32_t* next = world_.goneList();
  for (std::uint32_t word = 0; word < bits().size(); ++word) {
    forEachBit(word, bits()[word], [&](std::uint32_t tile) { *next++ = tile; });
  }
}

}  // namespace xge
