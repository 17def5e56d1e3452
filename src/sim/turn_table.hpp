#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "sim/touches.hpp"

namespace xge {

/// The pairs that have had their turn in this frame.
class TurnTable {
public:
  explicit TurnTable(std::size_t capacity) {
    entries_.reserve(capacity);
    slots_.reserve(2 * slotsFor(capacity));
  }

  void clear() {
    slotsToStartWith_ = entries_.size() > few ? slotsFor(entries_.size()) : slotsToStartWith_;
    entries_.clear();
  }

  PairTurn find(Pair pair) const {
    const std::uint32_t entry = entryOf(pair);
    return entry == vacant ? PairTurn{} : entries_[entry].turn;
  }

  void store(Pair pair, PairTurn turn) {
    if (entryOf(pair) != vacant) return;
    Entry& added = entries_.emplace_back();
    added.pair = pair;
    added.turn = turn;
    if (entries_.size() > few) fileLast();
  }

private:
  static constexpr std::uint32_t vacant = none;
  /// Up to this many are only listed.
  static constexpr std::size_t few = 4;

  struct Entry {
    Pair pair;
    PairTurn turn;
  };

  static std::size_t slotsFor(std::size_t entries) {
    return std::bit_ceil(std::max(entries, few + 1) * (entries < 1024 ? 8 : 4));
  }

  static bool isSame(Pair a, Pair b) { return a.first == b.first && a.second == b.second; }

  std::uint32_t entryOf(Pair pair) const {
    if (entries_.size() > few) return slots_[slotOf(pair)];
    for (std::uint32_t entry = 0; entry < entries_.size(); ++entry) {
      if (isSame(entries_[entry].pair, pair)) return entry;
    }
    return vacant;
  }

  void fileLast() {
    auto entry = static_cast<std::uint32_t>(entries_.size() - 1);
    if (entry == few || entries_.size() * 2 > slots_.size()) {
      slots_.assign(entry == few ? slotsToStartWith_ : slots_.size() * 2, vacant);
      entry = 0;
    }
    for (; entry < entries_.size(); ++entry) slots_[slotOf(entries_[entry].pair)] = entry;
  }

  std::size_t slotOf(Pair pair) const {
    const std::uint64_t mixed = (std::uint64_t{pair.first} << 21U ^ pair.second) * 0x9E3779B97F4A7C15U;
    const std::size_t mask = slots_.size() - 1;
    auto slot =
        static_cast<std::size_t>(mixed >> static_cast<unsigned>(std::countl_zero(std::uint64_t{mask})));
    while (slots_[slot] != vacant && !isSame(entries_[slots_[slot]].pair, pair)) slot = (slot + 1) & mask;
    return slot;
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_;
  std::size_t slotsToStartWith_ = slotsFor(0);  ///< Enough for the last frame that needed any.
};

}  // namespace xge
