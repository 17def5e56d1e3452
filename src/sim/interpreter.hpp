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

      case Op::negate: top = -top; break;
      case Op::logicalNot: top = truth(top == 0); break;
      case Op::abs: top = std::abs(top); break;
      case Op::sgn: top = std::isnan(top) ? top : truth(top > 0) - truth(top < 0); break;
      case Op::sqrt: top = std::sqrt(top); break;
      case Op::floor: top = std::floor(top); break;
      case Op::ceil: top = std::ceil(top); break;
      case Op::round: top = std::round(top); break;
      case Op::sin: top = portable::sin(top); break;
      case Op::cos: top = portable::cos(top); break;
      case Op::tan: top = portable::tan(top); break;

      case Op::add: top = *--under + top; break;
      case Op::subtract: top = *--under - top; break;
      case Op::multiply: top = *--under * top; break;
      // The hash does not tell -0 from 0, so the future must not either; adding zero makes both 0.
      case Op::divide: top = *--under / (top + 0.0); break;
      case Op::remainder: top = portable::remainder(*--under, top); break;
      case Op::power: top = portable::pow(*--under, top); break;
      case Op::min: top = smaller(*--under, top); break;
      case Op::max: top = larger(*--under, top); break;
      case Op::atan2: top = portable::atan2(*--under, top); break;
      case Op::equal: top = truth(*--under == top); break;
      case Op::unequal: top = truth(*--under != top); break;
      case Op::less: top = truth(*--under < top); break;
      case Op::lessOrEqual: top = truth(*--under <= top); break;
      case Op::greater: top = truth(*--under > top); break;
      case Op::greaterOrEqual: top = truth(*--under >= top); break;
      case Op::logicalAnd: top = truth(*--under != 0 && top != 0); break;
      case Op::logicalOr: top = truth(*--under != 0 || top != 0); break;
      case Op::logicalXor: top = truth((*--under != 0) != (top != 0)); break;
      case Op::second: --under; break;

      case Op::clamp: under -= 2; top = smaller(larger(under[1], under[0]), top); break;
      case Op::choose: under -= 2; top = under[0] != 0 ? under[1] : top; break;
      case Op::pick: --under; top = under[-1] >= each.constant - 0.5 ? top : under[0]; break;
    }
    // clang-format on
  }
  return top;
}

}  // namespace xge
