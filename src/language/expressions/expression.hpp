#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/expressions/references.hpp"
#include "sim/bytecode.hpp"

namespace xge {

using Code = std::vector<Instruction>;

/// An expression whose names have been looked up, but not yet bound to any place in memory.
struct Expression {
  Code code;
  std::vector<Reference> references;
};

/// A question such as `touching(a, b)`.
struct Asking {
  Question::Kind kind = Question::Kind::remaining;
  Subject first;
  Subject second;
  std::optional<Expression> test;
  std::string word;  ///< A mode or an action.
};

/// What an expression must give. A test may be a link, which is true while it holds someone.
enum class Want : std::uint8_t { number, test, object };

/// Gives nothing, and calls `tell` with each problem, if the text is wrong.
std::optional<Expression> readExpression(const Cast& cast, const Scope& scope, std::string_view text,
                                         Want want, const std::function<void(const std::string&)>& tell,
                                         Reporter* reporter = nullptr);

/// The content of a value element.
struct Value {
  Expression low;
  std::optional<Expression> high;  ///< Only of a `<random>`.
  std::uint64_t key = 0;
  bool drawsEach = false;

  /// Calls `visit(reference)` for all that it reads, in the tests of its questions too.
  void forEachReference(const std::function<void(const Reference&)>& visit) const;
};

/// Gives nothing if the value is wrong or missing; either has then been reported. The scope is that inside
/// the element.
std::optional<Value> readValue(const Cast& cast, const Scope& scope, const Element& element,
                               Reporter& reporter, Want want = Want::number);

/// The expression's code, with each name replaced by what `emit` appends, and constants folded.
Code bindNames(const Expression& expression, const std::function<void(const Reference&, Code&)>& emit);

constexpr Instruction constantOf(double value) { return {.constant = value}; }

}  // namespace xge
