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

  /// The world is of its model.
  double valueIn(const WorldView& world) const {
    const Term& whole = terms->data()[code.end - 1];
    return whole.kind == Term::Kind::stored ? world.slots()[whole.slot]
                                            : evaluateAside(world, program, terms->data(), code);
  }
};

}  // namespace xge
