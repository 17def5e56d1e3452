#pragma once

#include <array>
#include <cmath>
#include <span>

#include "base/limits.hpp"
#include "base/portable_math.hpp"
#include "sim/bytecode.hpp"

namespace xge {

constexpr double truth(bool holds) { return holds ? 1 : 0; }

// Unlike std::min and std::max these pass a NaN on from either side, so that it is reported.
inline double smaller(double a, double b) { return b < a || std::isnan(b) ? b : a; }
inline double larger(double a, double b) { return b > a || std::isnan(b) ? b : a; }

// A caller who knows the operation is left with just that case.
// clang-format off
[[gnu::always_inline]] inline double applyToOne(Op op, double a) {
  switch (op) {
    case Op::negate: return -a;
    case Op::logicalNot: return truth(a == 0);
    case Op::abs: return std::abs(a);
    case Op::sgn: return std::isnan(a) ? a : truth(a > 0) - truth(a < 0);
    case Op::sqrt: return std::sqrt(a);
    case Op::floor: return std::floor(a);
    case Op::ceil: return std::ceil(a);
    case Op::round: return portable::round(a);
    case Op::sin: return portable::sin(a);
    case Op::cos: return portable::cos(a);
    default: return portable::tan(a);
  }
}

[[gnu::always_inline]] inline bool compares(Op op, double a, double b) {
  switch (op) {
    case Op::equal: return a == b;
    case Op::unequal: return a != b;
    case Op::less: return a < b;
    case Op::lessOrEqual: return a <= b;
    case Op::greater: return a > b;
    default: return a >= b;
  }
}

[[gnu::always_inline]] inline double applyToTwo(Op op, double a, double b) {
  switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    // The hash does not tell -0 from 0, so the future must not either; adding zero makes both 0.
    case Op::divide: return a / (b + 0.0);
    case Op::remainder: return portable::remainder(a, b);
    case Op::power: return portable::pow(a, b);
    case Op::min: return smaller(a, b);
    case Op::max: return larger(a, b);
    case Op::atan2: return portable::atan2(a, b);
    case Op::equal: case Op::unequal: case Op::less: case Op::lessOrEqual: case Op::greater:
    case Op::greaterOrEqual: return truth(compares(op, a, b));
    case Op::logicalAnd: return truth(a != 0 && b != 0);
    case Op::logicalOr: return truth(a != 0 || b != 0);
    case Op::logicalXor: return truth((a != 0) != (b != 0));
    default: return b;
  }
}
// clang-format on

inline double clampBetween(double least, double value, double most) {
  return smaller(larger(value, least), most);
}
inline bool picksNext(const Instruction& pick, double number) { return number >= pick.constant - 0.5; }

/// Runs postfix code, asking `read(instruction, operand, operand)` for all that is not in the code.
template <typename Read>
double run(std::span<const Instruction> code, Read&& read) {
  // Each level of nesting can hold one operand for each level of precedence, and two for a function.
  std::array<double, std::size_t{12} * (limits::expressionDepth + 1)> stack;
  double* under = stack.data();
  double top = 0;
  for (const Instruction *next = code.data(), *end = next + code.size(); next < end; ++next) {
    const Instruction& each = *next;
    // clang-format off
    switch (each.op) {
      case Op::constant: *under++ = top; top = each.constant; break;
      case Op::read: *under++ = top; top = read(each, 0.0, 0.0); break;
      case Op::readOf: top = read(each, top, 0.0); break;
      case Op::readWith: --under; top = read(each, *under, top); break;
      case Op::skipIfFalse: if (top == 0) { next += each.index; } break;
      case Op::skipThen: if (top == 0) { next += each.index; *under++ = top; } break;
      case Op::skipElse: next += each.index; *under++ = top; top = 0; break;
      case Op::skipIfTrue: if (top != 0) { next += each.index; top = 1; } break;

      case Op::clamp: under -= 2; top = clampBetween(under[0], under[1], top); break;
      case Op::choose: under -= 2; top = under[0] != 0 ? under[1] : top; break;
      case Op::pick: --under; top = picksNext(each, under[-1]) ? top : under[0]; break;
      default: top = operandsOf(each.op) == 1 ? applyToOne(each.op, top) : applyToTwo(each.op, *--under, top);
    }
    // clang-format on
  }
  return top;
}

}  // namespace xge
