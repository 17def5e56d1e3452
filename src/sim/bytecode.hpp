#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/id_set.hpp"

namespace xge {

// clang-format off
enum class Op : std::uint8_t {
  constant, read,
  readOf,                   ///< object -> what is read of it
  skipIfFalse, skipIfTrue,  ///< Past the next `index` instructions, the rest of an `and` or an `or`.
  skipThen, skipElse,       ///< Likewise, past the side of a choice that is not taken. A 0 stands in for it.
  negate, logicalNot, abs, sgn, sqrt, floor, ceil, round, sin, cos, tan,
  readWith,                 ///< a b -> what is read with them
  add, subtract, multiply, divide, remainder, power, min, max, atan2,
  equal, unequal, less, lessOrEqual, greater, greaterOrEqual, logicalAnd, logicalOr, logicalXor,
  second,  ///< a b -> b
  clamp, choose,
  pick,    ///< n chosen next -> n chosen', where next is choice number `constant`
};
// clang-format on

/// What an instruction reads; `Instruction::index` says which one.
enum class Source : std::uint8_t {
  name,  ///< Not yet bound. Only the compiler sees these.
  variable,
  globalLink,
  globalFormula,
  pointer,
  camera,
  question,
  freshDraw,    ///< Between its two operands.
  drawn,        ///< A starting value that depends on the seed, for `member` and `cell`.
  drawnMember,  ///< The same, for the member that runs the expression.
  drawnCell,    ///< The same, for the member and cell that run the expression.
  cell,         ///< The place in its grid, from 0, of the cell that runs the expression.

  // The rest are read of an object.
  object,
  ownVariable,  ///< At `index + object * stride`.
  link,         ///< Likewise.
  formula,
  lookup,  ///< A name whose meaning depends on the object's family.
  index,
  gridPlace,  ///< Column and row.
  alive,
  mirrored,
  // From here on they can change without a command.
  position,
  velocity,
  speed,
  course,
  acceleration,
  size,
  heading,
  drag,  ///< Only ever written.
  grounded,
  crushed,
  seatPointer,
  seatCamera,
  home,  ///< The starting position of an object that is placed by a text's size.
};

/// How an object is found.
enum class Who : std::uint8_t { self, other, it, fixed, computed };

/// 0 unless it is one of the actors.
constexpr std::uint8_t maskOf(Who who) {
  return static_cast<std::uint8_t>(who < Who::fixed ? 1U << static_cast<unsigned>(who) : 0);
}

struct Instruction {
  Op op = Op::constant;
  Source source = Source::name;
  std::uint8_t axis = 0;
  Who who = Who::fixed;
  std::uint32_t index = 0;
  ObjectId object = 0;
  std::uint32_t stride = 0;
  std::uint32_t member = 0;
  std::uint32_t cell = 0;
  double constant = 0;
};

constexpr bool isRead(Op op) { return op == Op::read || op == Op::readOf || op == Op::readWith; }

constexpr int operandsOf(Op op) {
  if (op <= Op::read) return 0;
  if (op <= Op::tan) return 1;
  return op <= Op::second ? 2 : 3;
}

/// An object as the value of an expression. Nobody is 0, and so false.
constexpr double valueOfObject(ObjectId id) { return static_cast<ObjectId>(id + 1); }
constexpr ObjectId objectOfValue(double value) { return static_cast<ObjectId>(value) - 1; }

/// An expression ready to run. Most are a constant or one variable, and skip the interpreter.
struct Formula {
  double constant = 0;
  std::uint32_t variable = none;
  Range code;
  std::uint32_t site = 0;

  bool isConstant() const { return variable == none && code.empty(); }
};

/// The objects that a command or a question is about.
struct Whom {
  Who who = Who::self;
  Range objects;          ///< Fixed ones with one name.
  Range runs;             ///< Or those of a class, in `Program::runs`.
  Range code;             ///< Gives the one that is computed.
  bool hasTiles = false;  ///< Stand-ins are among them, or may be.
  bool isOnlyTiles = false;

  bool isOne() const { return runs.empty() && objects.size() <= 1; }
};

struct Question {
  enum class Kind : std::uint8_t { remaining, is, touching, at, distance, bearing, sees, held };

  Kind kind = Kind::remaining;
  Whom first;
  Whom second;
  Range test;                  ///< Of `remaining`, if it has one.
  std::uint32_t index = none;  ///< The mode's lookup for `is`, or the action for `held`.
  std::uint32_t site = 0;
};

/// What one name means in each family that has it.
struct Lookup {
  struct Entry {
    std::uint32_t family = 0;
    Instruction meaning;
  };
  std::vector<Entry> entries;  ///< By family.
  Instruction otherwise{.index = none};
  Range tabled;                    ///< Of families: from the first entry's, to the last's unless that is far.
  std::vector<Instruction> table;  ///< The meaning in each of those.

  const Instruction& in(std::uint32_t family) const {
    return tabled.contains(family) ? table[family - tabled.first] : search(family);
  }
  [[gnu::noinline]] const Instruction& search(std::uint32_t family) const {
    const auto found = std::ranges::lower_bound(entries, family, {}, &Entry::family);
    return found != entries.end() && found->family == family ? found->meaning : otherwise;
  }
};

/// A whole expression of the game's file.
struct Whole {
  std::uint32_t lastInstruction = 0;
  std::uint32_t site = 0;
};

/// Compiled expressions, and the tables that their instructions point into.
struct Program {
  std::vector<Whole> wholes;
  std::vector<Instruction> code;
  std::vector<Question> questions;
  std::vector<Lookup> lookups;
  std::vector<Range> runs;  ///< Each class's are in object order.

  /// Those of a target's class or, if it is not one, `own`, which must outlast the result.
  std::span<const Range> runsOf(const Whom& target, const Range& own) const {
    return target.runs.empty() ? std::span(&own, 1) : target.runs.of(runs);
  }
};

}  // namespace xge
