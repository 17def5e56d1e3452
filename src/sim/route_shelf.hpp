#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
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
  };

  static constexpr std::size_t waysInASet = 4;

  /// As many as are worth keeping for grids of that size.
  static std::size_t searchesFor(std::size_t cells) {
    constexpr std::size_t budget = std::size_t{128} << 20U;
    constexpr std::size_t most = 4096;
    return cells == 0 ? 0 : std::clamp(budget / cells, waysInASet, std::min(4 * cells, most));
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
