#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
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
  std::deque<Term> heavy_;
  std::vector<Term> terms_;
};

/// Those of one model for reading between frames, made when first needed. Threads may share it.
class SharedTerms {
public:
  const Term* of(const Model& model) {
    const Terms* const terms = ready_.load(std::memory_order_acquire);
    return (terms != nullptr ? *terms : make(model)).data();
  }

private:
  const Terms& make(const Model& model);

  std::once_flag once_;
  std::unique_ptr<const Terms> terms_;
  std::atomic<const Terms*> ready_ = nullptr;  ///< Quicker to look at than the flag.
};

}  // namespace xge
