#pragma once

#include <memory>

#include "language/expressions/expression.hpp"
#include "sim/model.hpp"

namespace xge {

struct QueryCode {
  std::shared_ptr<const Model> model;
  Expression expression;  ///< To bind again for a world with another model.
  Program program;
  Code code;
};

}  // namespace xge
