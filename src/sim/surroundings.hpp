#pragma once

#include <cstdint>
#include <vector>

#include "collide/bounds.hpp"
#include "sim/id_set.hpp"

namespace xge {

/// What a rule may ask, at the moment of a touch, about objects other than the pair.
class Surroundings {
public:
  virtual ~Surroundings() = default;

  /// Whether `self` overlaps a tangible object of the class, other than `except`.
  virtual bool overlapsClass(ObjectId self, std::uint32_t classId, ObjectId except) = 0;
  /// Adds at least the objects in the area that `self` has rules for, in any order and perhaps twice.
  virtual void findNear(ObjectId self, const Bounds& area, std::vector<ObjectId>& found) = 0;
  /// Call before asking outside the move.
  virtual void forgetPlaces() = 0;
};

}  // namespace xge
