#pragma once

#include <forward_list>
#include <vector>

#include "sim/model.hpp"
#include "sim/term.hpp"

namespace xge {

/// For each instruction of a program, the term that ends with it. They point to each other and into the
/// program.
class Terms {
public:
  /// Whether a position is read where it lies in the world, or worked out from the object's path.
  enum class When : std::uint8_t { atRest, inMove };

  /// The program is the model's own, or was bound to it.
  Terms(const Model& model, const Program& program, When when = When::atRest);
  Terms(const Terms&) = delete;
  Terms& operator=(const Terms&) = delete;
  ~Terms() = default;

  const Term* data() const { return terms_.data(); }

private:
  std::forward_list<Term> heavy_;  ///< An empty deque would cost each query 600 bytes.
  std::vector<Term> terms_;
};

}  // namespace xge
