#pragma once

#include "base/duo.hpp"
#include "sim/memory.hpp"

namespace xge {

/// Where a family's objects can be while their rules at the world's edges do nothing.
class Fence {
public:
  Fence(const Model& model, const Family& family);

  /// Whether a body of that size passes it, somewhere from one place to another that is on no axis less.
  bool isPassed(Duo least, Duo most, Duo size) const {
    return onEitherAxis(least + size * leastShare_ < least_) ||
           onEitherAxis(most > most_ - size * mostShare_);
  }
  bool isPassedBy(const Body& body) const {
    return isPassed(duoOf(body.position), duoOf(body.position), duoOf(body.size));
  }

private:
  Duo least_, most_;
  /// Of a body's size. One that only wraps must have left wholly.
  Duo leastShare_{}, mostShare_{1, 1};
};

}  // namespace xge
