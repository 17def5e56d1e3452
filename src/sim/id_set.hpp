#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace xge {

/// An object's place in a world's arrays. Those that can move come first; each kind is in object order.
using ObjectId = std::uint32_t;

/// In place of any index.
constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// A run of objects, or of the entries of a table.
struct Range {
  std::uint32_t first = 0;
  std::uint32_t end = 0;

  std::uint32_t size() const { return end - first; }
  bool empty() const { return first == end; }
  bool contains(std::uint32_t index) const { return index - first < size(); }
  template <typename Entry>
  std::span<const Entry> of(const std::vector<Entry>& table) const {
    return {table.data() + first, size()};
  }
  bool operator==(const Range&) const = default;
};

/// One bit for each of 64 objects.
using Bits = std::uint64_t;

constexpr std::uint32_t wordOf(ObjectId id) { return id / 64; }
constexpr Bits bitOf(ObjectId id) { return Bits{1} << (id % 64); }
constexpr std::uint32_t wordsFor(std::uint32_t objects) { return (objects + 63) / 64; }
constexpr ObjectId firstIn(std::uint32_t word, Bits bits) {
  return word * 64 + static_cast<ObjectId>(std::countr_zero(bits));
}

constexpr ObjectId lastIn(std::uint32_t word, Bits bits) {
  return word * 64 + 63 - static_cast<ObjectId>(std::countl_zero(bits));
}

/// As `std::popcount`, which is a call unless the processor is known.
constexpr std::uint32_t countOf(Bits bits) {
  bits -= bits >> 1U & 0x5555'5555'5555'5555U;
  bits = (bits & 0x3333'3333'3333'3333U) + (bits >> 2U & 0x3333'3333'3333'3333U);
  bits = (bits + (bits >> 4U)) & 0x0F0F'0F0F'0F0F'0F0FU;
  return static_cast<std::uint32_t>(bits * 0x0101'0101'0101'0101U >> 56U);
}

template <int Few>
constexpr bool areMoreThan(Bits bits) {
  for (int each = 0; each < Few; ++each) bits &= bits - 1;
  return bits != 0;
}

/// Those of some objects of a word for which `holds(place)`, which counts from the start of the word.
template <typename Holds>
[[gnu::always_inline]] inline Bits thoseThat(Bits bits, Holds&& holds) {
  Bits found = 0;
  for (; bits != 0; bits &= bits - 1) {
    const auto place = static_cast<unsigned>(std::countr_zero(bits));
    found |= Bits{holds(std::size_t{place})} << place;
  }
  return found;
}

template <typename Visit>
void forEachBit(std::uint32_t word, Bits bits, Visit&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(firstIn(word, bits));
}

/// The same, quicker where most that are set lie side by side.
template <typename Visit>
[[gnu::always_inline]] inline void forEachBitInRuns(std::uint32_t word, Bits bits, Visit&& visit) {
  while (bits != 0) {
    const Bits filled = bits | (bits - 1);
    const std::size_t end = std::size_t{word} * 64 + static_cast<std::size_t>(std::countr_one(filled));
    for (std::size_t id = firstIn(word, bits); id < end; ++id) visit(id);
    bits &= filled + 1;
  }
}

/// The bits of the objects from `first` up to `end` or the end of its word, whichever comes sooner.
constexpr Bits bitsFrom(ObjectId first, ObjectId end) {
  return (~Bits{0} >> (64 - std::min(end - first, 64U))) << (first % 64);
}

/// Calls `visit(word, bits)` for the words that a run of objects lies in.
template <typename Visit>
void forEachWord(Range range, Visit&& visit) {
  for (ObjectId next = range.first; next < range.end; next = (wordOf(next) + 1) * 64) {
    visit(wordOf(next), bitsFrom(next, range.end));
  }
}

/// The same objects as runs that are in order and apart.
inline std::vector<Range> merged(std::vector<Range> ranges) {
  std::ranges::sort(ranges, {}, &Range::first);
  std::vector<Range> runs;
  for (const Range range : ranges) {
    if (runs.empty() || range.first > runs.back().end) runs.push_back(range);
    runs.back().end = std::max(runs.back().end, range.end);
  }
  return runs;
}

/// Fewer words than this are never passed over as vacant.
constexpr std::uint32_t fewestInLine = 16;

/// Sets each entry's `inLine` to how many of those after it are of the very next words, if those are not few.
template <typename Entry>
void noteLines(std::vector<Entry>& entries, std::uint32_t Entry::*word) {
  std::uint32_t count = 0;
  for (std::size_t next = entries.size(); next-- > 1;) {
    count = entries[next].*word == entries[next - 1].*word + 1 ? count + 1 : 0;
    entries[next - 1].inLine = count < fewestInLine ? 0 : count;
  }
}

/// A fixed set of objects, kept as masks that line up with a world's flags.
class IdSet {
public:
  struct Word {
    std::uint32_t index;
    std::uint32_t inLine;  ///< See `noteLines`.
    Bits bits;
  };

  IdSet() = default;
  /// The ranges may overlap, and come in any order.
  explicit IdSet(std::vector<Range> ranges) {
    for (const Range range : merged(std::move(ranges))) {
      size_ += range.size();
      forEachWord(range, [this](std::uint32_t index, Bits bits) {
        if (words_.empty() || words_.back().index != index) words_.push_back({index, 0, 0});
        words_.back().bits |= bits;
      });
    }
    noteLines(words_, &Word::index);
  }

  std::uint32_t size() const { return size_; }
  std::size_t wordCount() const { return words_.size(); }
  bool empty() const { return size_ == 0; }
  auto begin() const { return words_.begin(); }
  auto end() const { return words_.end(); }
  bool contains(ObjectId id) const {
    const auto word = std::ranges::lower_bound(words_, wordOf(id), {}, &Word::index);
    return word != words_.end() && word->index == wordOf(id) && (word->bits & bitOf(id)) != 0;
  }

  template <typename Visit>
  void forEach(Visit&& visit) const {
    for (const Word& word : words_) forEachBit(word.index, word.bits, visit);
  }

private:
  std::vector<Word> words_;
  std::uint32_t size_ = 0;
};

}  // namespace xge
