#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "sim/world_view.hpp"

namespace xge {

/// The tiles that have been emptied. While they are few beside the size of the maps they are a sorted list,
/// so that a copy of the world costs what has changed. Beyond that there is a bit for each tile.
class GoneTiles {
public:
  explicit GoneTiles(const WorldView& world) : world_(world), count_(world.header->goneCount) {}

  /// For a game with that many tiles.
  static std::uint32_t roomInList(std::uint32_t tiles);

  bool has(std::uint32_t tile) const {
    return isListed() ? std::ranges::binary_search(list(), tile) : (bits()[wordOf(tile)] & bitOf(tile)) != 0;
  }
  /// The tile is not among them yet.
  void add(std::uint32_t tile) const;
  void remove(Range tiles) const;

  /// In order.
  template <typename Visit>
  void forEach(Visit&& visit) const {
    if (isListed()) return static_cast<void>(std::ranges::for_each(list(), visit));
    for (std::uint32_t word = 0; word < bits().size(); ++word) forEachBit(word, bits()[word], visit);
  }

  /// The part of the world's memory that they take up now.
  std::span<std::byte> bytes() const {
    return isListed() ? std::as_writable_bytes(list()) : std::as_writable_bytes(bits());
  }

private:
  bool isListed() const { return count_ <= world_.model->goneListRoom; }
  std::span<std::uint32_t> list() const { return {world_.goneList(), count_}; }
  std::span<Bits> bits() const { return {world_.goneBits(), wordsFor(world_.model->tileCount)}; }

  const WorldView& world_;
  std::uint32_t& count_;
};

}  // namespace xge
