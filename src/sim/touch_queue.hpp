#pragma once

#include <algorithm>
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
    std::uint64_t order;  ///< Its precedence, then the two objects' ranks.

    bool operator==(const Due&) const = default;
  };

  TouchQueue(const Model& model, std::size_t room, std::size_t most) : model_(model), most_(most) {
    heap_.reserve(std::min(room, most));
  }

  void clear() {
    heap_.clear();
    horizon_.reset();
  }
  bool empty() const { return heap_.empty(); }
  bool hasLeftSomeOut() const { return horizon_.has_value(); }
  double nextTime() const { return heap_.front().time; }

  Due dueOf(Pair pair, const Touch& touch) const {
    const std::uint32_t second =
        pair.second < model_.firstStandIn ? model_.objects[pair.second].rank : pair.second;
    return {touch.contact.time, std::uint64_t{touch.precedence} << 62U |
                                    std::uint64_t{model_.objects[pair.first].rank} << 32U | second};
  }
  Pair pairOf(Due due) const {
    const auto second = static_cast<std::uint32_t>(due.order);
    return {model_.byRank[due.order << 2U >> 34U],
            second < model_.firstStandIn ? model_.byRank[second] : second};
  }

  void push(Pair pair, const Touch& touch) {
    const Due due = dueOf(pair, touch);
    if (horizon_ && later(due, *horizon_)) return;
    if (heap_.empty() || later(heap_.front(), due)) keepInFront(touch);
    heap_.push_back(due);
    if (heap_.size() == 1) return;
    std::push_heap(heap_.begin(), heap_.end(), later);
    if (heap_.size() == most_) keepEarlierHalf();
  }

  /// Gives the touch itself too, if it was pushed since the last pop and so cannot be stale. That lasts until
  /// the next push.
  Due pop(const Touch*& touch) {
    touch = std::exchange(hasFront_, false) ? &front_ : nullptr;
    if (heap_.size() > 1) std::pop_heap(heap_.begin(), heap_.end(), later);
    const Due due = heap_.back();
    heap_.pop_back();
    return due;
  }

private:
  static constexpr auto later = [](const Due& a, const Due& b) {
    return a.time != b.time ? a.time > b.time : a.order > b.order;
  };

  /// Field by field: they have just been written so, and a wider load would have to wait for them.
  void keepInFront(const Touch& touch) {
    const Contact& contact = touch.contact;
    front_ = {{contact.time,
               {contact.normal.x, contact.normal.y},
               contact.depth,
               contact.side,
               contact.overlapping,
               contact.corner},
              touch.precedence};
    hasFront_ = true;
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
  std::optional<Due> horizon_;
  Touch front_;
  bool hasFront_ = false;
};

}  // namespace xge
