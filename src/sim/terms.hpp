#pragma once

#include <deque>
#include <vector>

#include "sim/model.hpp"
#include "sim/term.hpp"

namespace xge {

/// For each instruction of a model's program, the term that ends with it. They point to each other and into
/// the model.
class Terms {
public:
  explicit Terms(const Model& model);
  Terms(const Terms&) = delete;
  Terms& operator=(const Terms&) = delete;
  ~Terms() = default;

  /// These read a position where it lies in the world.
  const Term* atRest() const { return atRest_.data(); }
  /// These work it out from the object's path.
  const Term* inMove() const { return inMove_.data(); }

private:
  std::deque<Term> heavy_;
  std::vector<Term> atRest_;
  std::vector<Term> inMove_;
};

}  // namespace xge
