#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/vec2.hpp"
#include "language/cast.hpp"
#include "sim/bytecode.hpp"

namespace xge {

/// What a name in an expression means.
struct Reference {
  enum class Kind : std::uint8_t { constant, pointer, global, variable, property };

  Kind kind = Kind::constant;
  double constant = 0;
  std::uint32_t index = 0;  ///< Of the global, or of the variable among its owner's.
  Selection owner;
  Source property = Source::position;
  Axis axis = xAxis;
};

std::optional<Reference> findReference(const Cast& cast, std::string_view name);
/// Says that a name means nothing, and what may have been meant.
std::string describeUnknownName(const Cast& cast, std::string_view name, bool withSuggestion);

/// An expression whose names have been looked up, but not yet bound to any place in memory.
struct Expression {
  std::vector<Instruction> code;
  std::vector<Reference> references;
};

/// Gives nothing, and tells `complain` of each problem, if the text is wrong.
std::optional<Expression> readExpression(const Cast& cast, std::string_view text,
                                         const std::function<void(const std::string&)>& complain,
                                         Reporter* reporter = nullptr);

/// The content of a value element.
struct Value {
  Expression low;
  std::optional<Expression> high;  ///< Only of a `<random>`.
  std::uint64_t key = 0;
};

/// Gives nothing if the value is wrong or missing; either has then been reported.
std::optional<Value> readValue(const Cast& cast, const Element& element, Reporter& reporter);

using Code = std::vector<Instruction>;

/// The expression's code, with each name replaced by what `emit` appends, and constants folded.
Code bindNames(const Expression& expression, const std::function<void(const Reference&, Code&)>& emit);

constexpr Instruction constantOf(double value) { return {.constant = value}; }

}  // namespace xge
