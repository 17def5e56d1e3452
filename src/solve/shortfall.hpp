#pragma once

#include <span>
#include <vector>

#include "sim/bytecode.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// How far an expression is from being true, judged by the two sides of its comparisons. It is 0 when true.
class Shortfall {
public:
  Shortfall(const Program& program, std::span<const Instruction> code)
      : program_(&program), root_(parse(code, true, 0)) {}

  double operator()(const WorldView& world) const { return measure(root_, world); }

private:
  struct Term {
    enum class Kind : std::uint8_t { all, any, comparison, plain };

    Kind kind = Kind::plain;
    bool wanted = true;
    std::span<const Instruction> whole, left, right;
    std::vector<Term> terms;
  };

  static Term parse(std::span<const Instruction> code, bool wanted, int depth);
  double measure(const Term& term, const WorldView& world) const;

  const Program* program_;
  Term root_;
};

}  // namespace xge
