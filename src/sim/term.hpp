#pragma once

#include <array>
#include <cstdint>

#include "sim/bytecode.hpp"

namespace xge {

struct Reader;

/// A part of an expression, with a function that was chosen for its operation and the kinds of its operands.
struct Term {
  using Work = double (*)(const Term&, const Reader&);
  /// How another term gets its value.
  enum class Kind : std::uint8_t {
    constant,
    stored,   ///< It is the double at `slot` in the world's memory.
    ofActor,  ///< At `slot + id * stride`, if the actor's id is below `limit`.
    worked,
  };

  Work work = nullptr;
  std::array<const Term*, 3> operands{};     ///< Of a light formula, the first is its code.
  const Instruction* instruction = nullptr;  ///< Its last.
  const Question* question = nullptr;        ///< That it asks.
  /// Itself, or the first parts of its `and`s, if those are pure and short. If that is 0, so is this.
  const Term* sieve = nullptr;
  double constant = 0;
  std::uint32_t slot = 0;
  std::uint32_t stride = 0;
  ObjectId limit = 0;
  ObjectId first = 0;        ///< See `askingOfFamily`.
  std::uint32_t site = 0;    ///< Of a light formula.
  std::uint32_t length = 1;  ///< In instructions.
  std::uint8_t actor = 0;
  Kind kind = Kind::worked;
  bool keepsActors = false;  ///< Of a light formula whose code gives the same for whoever reads it.
  bool isPure = false;       ///< Working it out draws no number, notes no fault and counts against no limit.
  bool isSiftedWhole = false;   ///< Its sieve says all that working it out would.
  std::uint8_t actorsRead = 0;  ///< Of a pure one.

  double operator()(const Reader& reader) const { return work(*this, reader); }
};

}  // namespace xge
