#pragma once

#include <cstdint>

#include "sim/id_set.hpp"

namespace xge {

// clang-format off
enum class Op : std::uint8_t {
  constant, read,
  negate, logicalNot, abs, sgn, sqrt, floor, ceil, round, sin, cos, tan,
  add, subtract, multiply, divide, remainder, power, min, max, atan2,
  equal, unequal, less, lessOrEqual, greater, greaterOrEqual, logicalAnd, logicalOr, logicalXor,
  second,  ///< a b -> b
  clamp, choose,
  pick,    ///< n chosen next -> n chosen', where next is choice number `constant`
};
// clang-format on

/// What an `Op::read` reads; `Instruction::index` says which one.
enum class Source : std::uint8_t {
  name,  ///< Not yet bound. Only the compiler sees these.
  variable,
  position,
  velocity,
  acceleration,
  size,
  heading,
  alive,
  grounded,
  pointer,
  home,         ///< The starting position of an object that is placed by a text's size.
  drawn,        ///< A starting value that depends on the seed, for `member` and `cell`.
  drawnMember,  ///< The same, for the member that runs the expression.
  drawnCell,    ///< The same, for the member and cell that run the expression.
};

struct Instruction {
  Op op = Op::constant;
  Source source = Source::name;
  std::uint8_t axis = 0;
  std::uint32_t index = 0;
  std::uint32_t member = 0;
  std::uint32_t cell = 0;
  double constant = 0;
};

constexpr int operandsOf(Op op) {
  if (op <= Op::read) return 0;
  if (op <= Op::tan) return 1;
  return op <= Op::second ? 2 : 3;
}

/// An expression ready to run. Most are a constant or one variable, and skip the interpreter.
struct Formula {
  double constant = 0;
  std::uint32_t variable = none;
  Range code;
  std::uint32_t site = 0;
};

}  // namespace xge
