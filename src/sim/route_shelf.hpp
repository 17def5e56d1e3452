#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

namespace xge {

/// Grids of one byte a cell, filed by key, of which the least recently used makes way.
class RouteShelf {
public:
  struct Entry {
    std::uint64_t key = 0;
    std::uint64_t used = 0;  ///< 0 if it holds nothing.
    bool isNew = true;
    std::size_t waiting = 0;        ///< Of a search: how many cells are at its front, to go on from.
    std::uint8_t* cells = nullptr;  ///< Followed by room for that front.

    /// Begins a search of a grid of that size at one cell.
    void startAt(std::uint32_t cell, std::size_t gridSize) {
      std::memcpy(cells + gridSize, &cell, sizeof cell);
      waiting = 1;
    }
    /// `spread(count)` goes on from that many cells in the queue, and gives the front that it leaves there.
    /// This gives how many cells it has been through.
    template <typename Spread>
    std::size_t goOn(std::uint32_t* queue, std::size_t gridSize, Spread spread) {
      std::memcpy(queue, cells + gridSize, waiting * sizeof(std::uint32_t));
      const std::span<const std::uint32_t> front = spread(waiting);
      std::memcpy(cells + gridSize, front.data(), front.size_bytes());
      waiting = front.size();
      return static_cast<std::size_t>(front.data() - queue);
    }
  };

  /// A search stops once it has reached the asker, if its front can be put by for the next.
  static constexpr std::size_t longestFrontKept = 2048;

  static constexpr std::size_t waysInASet = 4;

  /// With room for as many as are worth keeping of grids of that size.
  static RouteShelf forSearches(std::size_t cells) {
    constexpr std::size_t budget = std::size_t{128} << 20U;
    constexpr std::size_t most = 4096;
    return {cells == 0 ? 0 : std::clamp(budget / cells, waysInASet, std::min(4 * cells, most)),
            cells + std::min(cells, longestFrontKept) * sizeof(std::uint32_t)};
  }

  RouteShelf(std::size_t count, std::size_t cells)
      : entries_(cells == 0 ? 0 : count / waysInASet * waysInASet) {
    if (entries_.empty()) return;
    cells_ = std::make_unique_for_overwrite<std::uint8_t[]>(entries_.size() * cells);  // NOLINT(*-c-arrays)
    for (std::size_t each = 0; each < entries_.size(); ++each) {
      entries_[each].cells = cells_.get() + each * cells;
    }
  }

  Entry& take(std::uint64_t key) {
    const auto set =
        std::span(entries_).subspan(key % (entries_.size() / waysInASet) * waysInASet, waysInASet);
    auto entry =
        std::ranges::find_if(set, [&](const Entry& each) { return each.used != 0 && each.key == key; });
    if (entry == set.end()) {
      entry = std::ranges::min_element(set, {}, &Entry::used);
      *entry = {.key = key, .cells = entry->cells};
    }
    entry->used = ++uses_;
    return *entry;
  }

  void wipe() {
    for (Entry& entry : entries_) entry.used = 0;
  }

private:
  std::unique_ptr<std::uint8_t[]> cells_;  // NOLINT(*-c-arrays): left unset, it takes no memory until used
  std::vector<Entry> entries_;
  std::uint64_t uses_ = 0;
};

}  // namespace xge
