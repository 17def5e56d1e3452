#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "sim/touches.hpp"

namespace xge {

/// The pairs that have had their turn in this frame. Clearing costs only as much as the frame put in.
class TurnTable {
public:
  explicit TurnTable(std::size_t capacity) {
    entries_.reserve(capacity);
    slots_.reserve(slotsFor(capacity));
    slots_.assign(slotsFor(0), vacant);
  }

  void clear() {
    if (entries_.empty()) return;
    slots_.assign(slotsFor(entries_.size()), vacant);
    entries_.clear();
  }

  PairTurn find(Pair pair) const {
    const std::uint32_t entry = entries_.empty() ? vacant : slots_[slotOf(pair)];
    return entry == vacant ? PairTurn{} : entries_[entry].turn;
  }

  void store(Pair pair, PairTurn turn) {
    std::uint32_t& slot = slots_[slotOf(pair)];
    if (slot != vacant) return;
    slot = static_cast<std::uint32_t>(entries_.size());
    Entry& added = entries_.emplace_back();
    added.pair = pair;
    added.turn = turn;
    if (entries_.size() * 2 <= slots_.size()) return;
    slots_.assign(slots_.size() * 2, vacant);
    for (std::uint32_t entry = 0; entry < entries_.size(); ++entry) {
      slots_[slotOf(entries_[entry].pair)] = entry;
    }
  }

private:
  static constexpr std::uint32_t vacant = none;

  struct Entry {
    Pair pair;
    PairTurn turn;
  };

  static std::size_t slotsFor(std::size_t entries) {
    return std::bit_ceil(std::max<std::size_t>(entries, 2) * 4);
  }

  std::size_t slotOf(Pair pair) const {
    const std::uint64_t mixed = (std::uint64_t{pair.first} << 21U ^ pair.second) * 0x9E3779B97F4A7C15U;
    const std::size_t mask = slots_.size() - 1;
    auto slot =
        static_cast<std::size_t>(mixed >> static_cast<unsigned>(std::countl_zero(std::uint64_t{mask})));
    for (; slots_[slot] != vacant; slot = (slot + 1) & mask) {
      const Pair held = entries_[slots_[slot]].pair;
      if (held.first == pair.first && held.second == pair.second) break;
    }
    return slot;
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace xge
