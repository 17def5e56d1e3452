#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "sim/model.hpp"
#include "sim/touches.hpp"

namespace xge {

/// Touches in the order in which they are due. Most go stale before their turn, so each is only a time and a
/// pair. When there are too many it keeps the earliest, and the rest must be found again.
class TouchQueue {
public:
  struct Due {
    double time;
    std::uint64_t order;  ///< Its precedence, then the two objects' ranks, then its note if it has one.

    bool operator==(const Due& other) const {
      return time == other.time && (order ^ other.order) <= mostNotes;
    }
  };

  static constexpr auto later = [](const Due& a, const Due& b) {
    // No time is negative, so their bits are in order but for the sign of zero. This way takes no branch.
    const auto bitsOf = [](double time) { return std::bit_cast<std::uint64_t>(time) << 1U; };
    return bitsOf(a.time) + (a.order > b.order ? 1 : 0) > bitsOf(b.time);
  };

  /// The soonest that a touch of the objects with these ranks can be due, from that time on.
  static Due soonest(double time, std::uint32_t first, std::uint32_t second) {
    return {time, orderOf(Touch{}.precedence, first, second)};
  }

  TouchQueue(const Model& model, std::size_t room, std::size_t most) : model_(model), most_(most) {
    heap_.reserve(std::min(room, most));
    notes_.reserve(std::min(model.movableCount, mostNotes));
  }

  void clear() {
    heap_.clear();
    horizon_.reset();
  }
  bool empty() const { return heap_.empty(); }
  std::size_t size() const { return heap_.size() + notes_.size(); }
  void clearNotes() { notes_.clear(); }
  bool hasNoneBefore(const Due& due) const { return heap_.empty() || !later(due, heap_.front()); }
  bool hasLeftSomeOut() const { return horizon_.has_value(); }
  double nextTime() const { return heap_.front().time; }

  Due dueOf(Pair pair, const Touch& touch) const {
    const std::uint32_t second =
        pair.second < model_.firstStandIn ? model_.objects[pair.second].rank : pair.second;
    return {touch.contact.time, orderOf(touch.precedence, model_.objects[pair.first].rank, second)};
  }
  Pair pairOf(Due due) const {
    const auto second = static_cast<std::uint32_t>(due.order >> noteBits) & ((1U << secondBits) - 1);
    return {model_.byRank[due.order << 2U >> (2 + secondBits + noteBits)],
            second < model_.firstStandIn ? model_.byRank[second] : second};
  }

  /// Among many, it also keeps the touch itself if there is room, which saves finding it again. It is not
  /// queued until `pushNotes`, so that nothing waits for the sweep which found it.
  void note(Pair pair, const Touch& touch) {
    if (notes_.size() == notes_.capacity()) return push(pair, touch);
    Note& added = notes_.emplace_back();
    added.pair = pair;
    copy(touch, added.touch);
  }
  void pushNotes() {
    for (std::uint32_t place = 0; place < notes_.size(); ++place) {
      push(notes_[place].pair, notes_[place].touch, place + 1);
    }
  }
  /// Null if it has none.
  const Touch* noteOf(const Due& due) const {
    return (due.order & mostNotes) == 0 ? nullptr : &notes_[(due.order & mostNotes) - 1].touch;
  }

  void push(Pair pair, const Touch& touch, std::uint32_t note = 0) {
    Due due = dueOf(pair, touch);
    due.order |= note;
    if (horizon_ && later(due, *horizon_)) return;
    if (heap_.empty() || later(heap_.front(), due)) {
      copy(touch, front_);
      hasFront_ = true;
    }
    heap_.push_back(due);
    if (heap_.size() == 1) return;
    std::push_heap(heap_.begin(), heap_.end(), later);
    if (heap_.size() == most_) keepEarlierHalf();
  }

  /// Gives the touch itself too, if it was pushed since the last pop and so cannot be stale. That lasts until
  /// the next push.
  Due pop(const Touch*& touch) {
    touch = std::exchange(hasFront_, false) ? &front_ : nullptr;
    const Due due = heap_.front();
    if (heap_.size() > 1) fillFront();
    heap_.pop_back();
    return due;
  }

private:
  static constexpr unsigned noteBits = 14, secondBits = 26;
  static constexpr std::uint32_t mostNotes = (1U << noteBits) - 1;
  static_assert(2 * limits::objects < 1U << (62 - secondBits - noteBits) &&
                3 * limits::tiles + limits::objects < 1U << secondBits);

  struct Note {
    Pair pair;
    Touch touch;
  };

  static std::uint64_t orderOf(std::uint64_t precedence, std::uint64_t first, std::uint64_t second) {
    return precedence << 62U | first << (secondBits + noteBits) | second << noteBits;
  }

  /// Field by field: they have just been written so, and a wider load would have to wait for them.
  static void copy(const Touch& touch, Touch& to) {
    const Contact& contact = touch.contact;
    to = {{contact.time,
           {contact.normal.x, contact.normal.y},
           contact.depth,
           contact.side,
           contact.overlapping,
           contact.corner},
          touch.precedence};
  }

  /// What `std::pop_heap` does, but that mispredicts a branch at every other level.
  void fillFront() {
    const std::size_t last = heap_.size() - 1;
    const Due moved = heap_[last];
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(later(heap_[child], heap_[child + 1]));
      if (!later(moved, heap_[child])) break;
      heap_[hole] = heap_[child];
      hole = child;
    }
    heap_[hole] = moved;
  }

  void keepEarlierHalf() {
    const auto middle = heap_.begin() + static_cast<std::ptrdiff_t>(most_ / 2);
    std::nth_element(heap_.begin(), middle, heap_.end(),
                     [](const Due& a, const Due& b) { return later(b, a); });
    horizon_ = *middle;
    heap_.erase(middle + 1, heap_.end());
    std::make_heap(heap_.begin(), heap_.end(), later);
  }

  const Model& model_;
  std::size_t most_;
  std::vector<Due> heap_;
  std::vector<Note> notes_;
  std::optional<Due> horizon_;
  Touch front_;
  bool hasFront_ = false;
};

}  // namespace xge
