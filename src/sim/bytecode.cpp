#include "sim/bytecode.hpp"

#include <cmath>

#include "base/portable_math.hpp"

namespace xge {
namespace {

constexpr double truth(bool holds) { return holds ? 1 : 0; }

// Unlike std::min and std::max these pass a NaN on from either side, so that it is reported.
double smaller(double a, double b) { return b < a || std::isnan(b) ? b : a; }
double larger(double a, double b) { return b > a || std::isnan(b) ? b : a; }

double applyUnary(Op op, double a) {
  switch (op) {
    case Op::negate: return -a;
    case Op::logicalNot: return truth(a == 0);
    case Op::abs: return std::abs(a);
    case Op::sgn: return std::isnan(a) ? a : truth(a > 0) - truth(a < 0);
    case Op::sqrt: return std::sqrt(a);
    case Op::floor: return std::floor(a);
    case Op::ceil: return std::ceil(a);
    case Op::round: return std::round(a);
    case Op::sin: return portable::sin(a);
    case Op::cos: return portable::cos(a);
    default: return portable::tan(a);
  }
}

double applyBinary(Op op, double a, double b) {
  switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    case Op::remainder: return std::fmod(a, b);
    case Op::power: return portable::pow(a, b);
    case Op::min: return smaller(a, b);
    case Op::max: return larger(a, b);
    // Adding zero turns -0 into 0: the hash does not tell them apart, so the future must not either.
    case Op::atan2: return portable::atan2(a + 0.0, b + 0.0);
    case Op::equal: return truth(a == b);
    case Op::unequal: return truth(a != b);
    case Op::less: return truth(a < b);
    case Op::lessOrEqual: return truth(a <= b);
    case Op::greater: return truth(a > b);
    case Op::greaterOrEqual: return truth(a >= b);
    case Op::logicalAnd: return truth(a != 0 && b != 0);
    case Op::logicalOr: return truth(a != 0 || b != 0);
    case Op::logicalXor: return truth((a != 0) != (b != 0));
    default: return b;
  }
}

}  // namespace

double apply(Op op, const double* operands) {
  if (operandsOf(op) == 1) return applyUnary(op, operands[0]);
  if (operandsOf(op) == 2) return applyBinary(op, operands[0], operands[1]);
  if (op == Op::clamp) return smaller(larger(operands[1], operands[0]), operands[2]);
  return operands[0] != 0 ? operands[1] : operands[2];
}

}  // namespace xge
