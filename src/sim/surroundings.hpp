#pragma once

#include <cstdint>

#include "collide/geometry.hpp"
#include "sim/id_set.hpp"

namespace xge {

/// What a rule may ask, at the moment of a touch, about objects other than the pair.
class Surroundings {
public:
  virtual ~Surroundings() = default;

  /// Whether `self` overlaps a tangible object of the class, other than `except`.
  virtual bool overlapsClass(ObjectId self, std::uint32_t classId, ObjectId except) = 0;
  /// Whether a colliding box that is solid to `self` covers the point.
  virtual bool isSolidAt(ObjectId self, Vec2 point) = 0;
};

}  // namespace xge
