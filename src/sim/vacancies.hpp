#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/world_view.hpp"

/// A large pool is mostly words of flags in which nothing is alive. The forecast marks those as vacant, and
/// bringing an object in clears the mark, so a frame passes over any number of them at once.
namespace xge {

/// The first word from that one, up to `last`, that is not known to be vacant. The world has vacancies.
/// A call would make each loop that has it save its registers.
[[gnu::always_inline]] inline std::uint32_t nextOccupied(const WorldView& world, std::uint32_t word,
                                                         std::uint32_t last) {
  const Bits* const vacancies = world.vacancies();
  std::uint32_t group = wordOf(word);
  Bits taken = ~vacancies[group] & ~(bitOf(word) - 1);
  while (taken == 0 && group < wordOf(last)) taken = ~vacancies[++group];
  return std::min(firstIn(group, taken), last);
}

/// The entries of a list of words, without most of those that are vacant when their turn comes.
template <typename Entry>
class Occupied {
public:
  Occupied(const WorldView& world, const Entry* first, const Entry* end)
      : world_(&world), at_(first), end_(end) {}

  Occupied begin() const { return *this; }
  const Entry* end() const { return end_; }
  bool operator!=(const Entry* end) const { return at_ != end; }
  const Entry& operator*() const { return *at_; }
  void operator++() {
    if (at_->inLine != 0) [[unlikely]] {
      at_ += nextOccupied(*world_, wordOf(*at_) + 1, wordOf(*at_) + at_->inLine) - wordOf(*at_) - 1;
    }
    ++at_;
  }

private:
  static std::uint32_t wordOf(const IdSet::Word& word) { return word.index; }
  static std::uint32_t wordOf(const RollEntry& entry) { return entry.word; }

  const WorldView* world_;
  const Entry* at_;
  const Entry* end_;
};

auto occupied(const WorldView& world, const auto& words) {
  return Occupied(world, std::to_address(words.begin()), std::to_address(words.end()));
}

/// The first object from that one, in a run that ends at `end`, that is not known to be in a vacant word.
inline ObjectId skipVacant(const WorldView& world, ObjectId next, ObjectId end) {
  if (end < next + fewestInLine * 64) [[likely]] {
    return next;
  }
  return std::max(next, nextOccupied(world, wordOf(next), wordOf(end - 1)) * 64);
}

/// As `forEachWord`.
template <typename Visit>
void forEachOccupiedWord(const WorldView& world, Range range, Visit&& visit) {
  for (ObjectId next = range.first; next < range.end;
       next = skipVacant(world, (wordOf(next) + 1) * 64, range.end)) {
    visit(wordOf(next), bitsFrom(next, range.end));
  }
}

}  // namespace xge
