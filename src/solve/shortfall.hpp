#pragma once

#include <map>
#include <span>
#include <vector>

#include "sim/reader.hpp"
#include "solve/reads.hpp"

namespace xge {

/// Which way each fact has to go: up (1), down (-1), or it is not known (0).
using Pulls = std::map<Fact, int>;

/// How far an expression is from being true, judged by the two sides of its comparisons, in the formulas that
/// it reads too. It is 0 when true. What cannot be known between frames is taken to be as wanted.
class Shortfall {
public:
  /// `samples` is as for `Reads`. If `wanted` is false, it is how far the expression is from being false.
  Shortfall(const Model& model, const Program& program, std::span<const Instruction> code,
            const Actors& samples = acting(none), bool wanted = true);

  /// Past a frame's limits it throws `Halt`.
  double operator()(const Reader& reader) const;

  /// The parts that must all hold, but for those that nothing is known of.
  std::vector<Shortfall> conjuncts() const;
  const Pulls& pulls() const { return pulls_; }
  /// Whether it can change without a command.
  bool moves() const { return moves_; }

private:
  enum class Kind : std::uint8_t { all, any, comparison, plain, count, clearing, unknown };
  class Parser;

  Shortfall() = default;

  Kind kind_ = Kind::unknown;
  bool wanted_ = true;
  bool moves_ = false;
  const Program* program_ = nullptr;
  ObjectId owner_ = none;  ///< In the formula of a named object, that object.
  std::vector<Instruction> code_;
  std::size_t split_ = 0;  ///< Where a comparison's right side starts.
  std::vector<Shortfall> terms_;
  Pulls pulls_;
};

}  // namespace xge
