#pragma once

#include <cstddef>

#include "sim/id_set.hpp"

namespace xge {

/// Who `self`, `other` and `it` are, in the order of `Who`. They are only ever written together, as copying
/// what has just been written in pieces stalls the processor.
class Actors {
public:
  explicit Actors(ObjectId self = none, ObjectId other = none, ObjectId it = none)
      : ids_{self, other, it, none} {}

  ObjectId operator[](std::size_t who) const { return ids_[who]; }
  Actors withIt(ObjectId it) const { return Actors(ids_[0], ids_[1], it); }

private:
  using Ids = ObjectId __attribute__((vector_size(16)));

  Ids ids_;
};

inline Actors acting(ObjectId self, ObjectId other = none) { return Actors(self, other); }

}  // namespace xge
