#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <tuple>
#include <vector>

#include "sim/reader.hpp"

namespace xge {

/// Something that commands change and tests depend on. The objects of a family are not told apart.
struct Fact {
  enum class Kind : std::uint8_t { variable, mode, state, presence };

  Kind kind = Kind::variable;
  std::uint32_t index = 0;      ///< A variable is numbered as its family's first object has it.
  std::uint32_t family = none;  ///< Of a mode, or whose objects or tiles are in play.

  bool operator<(const Fact& other) const {
    return std::tie(kind, index, family) < std::tie(other.kind, other.index, other.family);
  }
};

inline Fact presenceOf(std::uint32_t family) { return {Fact::Kind::presence, 0, family}; }
Fact factOfVariable(const Model& model, std::uint32_t variable);

/// What some code reads, through its formulas and questions too.
struct Reads {
  /// In `samples`, each of `self`, `other` and `it` is any object that it could be.
  Reads(const Model& model, const Program& program, std::span<const Instruction> code, const Actors& samples);

  std::set<Fact> facts;
  bool moves = false;  ///< It can change without a command.
  bool usesPointer = false;
  bool isFleeting = false;  ///< It reads `other`, `it` or a pooled object's link, or draws.
};

/// The same as code, whatever short form it has.
std::vector<Instruction> codeOf(const Model& model, const Formula& formula);

}  // namespace xge
