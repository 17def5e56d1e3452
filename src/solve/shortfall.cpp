#include "solve/shortfall.hpp"

#include <algorithm>
#include <cmath>

#include "sim/reader.hpp"

namespace xge {
namespace {

constexpr int deepestTerm = 64;

/// Where the last operand of some postfix code starts.
std::size_t startOfLast(std::span<const Instruction> code) {
  std::size_t start = code.size();
  for (int needed = 1; needed > 0;) {
    const Op op = code[--start].op;
    needed += operandsOf(op) - (op == Op::pick ? 2 : 1);
  }
  return start;
}

}  // namespace

Shortfall::Term Shortfall::parse(std::span<const Instruction> code, bool wanted, int depth) {
  const Op op = code.back().op;
  const auto operands = code.first(code.size() - 1);
  if (depth > deepestTerm) return {Term::Kind::plain, wanted, code};
  if (op == Op::logicalNot) return parse(operands, !wanted, depth + 1);
  if (op < Op::equal || op > Op::logicalOr) return {Term::Kind::plain, wanted, code};
  const std::size_t split = startOfLast(operands);
  Term term{Term::Kind::comparison, wanted, code, operands.first(split), operands.subspan(split)};
  if (op < Op::logicalAnd) return term;
  term.kind = (op == Op::logicalAnd) == wanted ? Term::Kind::all : Term::Kind::any;
  // The left side ends with the skip over the right.
  term.terms.push_back(parse(term.left.first(term.left.size() - 1), wanted, depth + 1));
  term.terms.push_back(parse(term.right, wanted, depth + 1));
  return term;
}

double Shortfall::measure(const Term& term, const WorldView& world) const {
  if (!term.terms.empty()) {
    const double first = measure(term.terms[0], world);
    const double second = measure(term.terms[1], world);
    return term.kind == Term::Kind::all ? first + second : std::min(first, second);
  }
  const auto valueOf = [&](std::span<const Instruction> code) {
    return evaluateAside(world, *program_, code);
  };
  if ((valueOf(term.whole) != 0) == term.wanted) return 0;
  if (term.kind == Term::Kind::plain) return 1;
  const double apart = std::abs(valueOf(term.left) - valueOf(term.right));
  return 1 + (apart < limits::coordinate ? apart : limits::coordinate);
}

}  // namespace xge
