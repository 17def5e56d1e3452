#pragma once

#include <memory>

#include "language/expressions/expression.hpp"
#include "sim/reader.hpp"
#include "sim/terms.hpp"

namespace xge {

struct QueryCode {
  std::shared_ptr<const Model> model;
  Expression expression;  ///< To bind again for a world with another model.
  Program program;
  Range code;
  std::unique_ptr<const Terms> terms;
  std::uint32_t slot = none;  ///< If it only reads a number that lies there in the world.

  /// The world is of its model.
  double valueIn(const WorldView& world) const {
    return slot != none ? world.slots()[slot] : evaluateAside(world, program, terms->data(), code);
  }
};

}  // namespace xge
