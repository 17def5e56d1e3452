#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/model.hpp"

namespace xge {

/// The objects that have died and whose `<dies>` has not yet run to its end, first dead first.
class Dying {
public:
  explicit Dying(const Model& model) : ring_(model.lifeCount), bits_(wordsFor(model.objectCount())) {}

  bool empty() const { return count_ == 0; }
  Bits word(std::uint32_t index) const { return bits_[index]; }
  ObjectId front() const { return ring_[first_]; }
  void push(ObjectId id) {
    if ((bits_[wordOf(id)] & bitOf(id)) != 0) return;
    bits_[wordOf(id)] |= bitOf(id);
    ring_[(first_ + count_++) % ring_.size()] = id;
  }
  void pop() {
    bits_[wordOf(front())] &= ~bitOf(front());
    first_ = (first_ + 1) % ring_.size();
    --count_;
  }

  bool isRunning = false;

private:
  std::vector<ObjectId> ring_;
  std::vector<Bits> bits_;
  std::size_t first_ = 0;
  std::size_t count_ = 0;
};

}  // namespace xge
