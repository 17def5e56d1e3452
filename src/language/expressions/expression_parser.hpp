#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/bytecode.hpp"

namespace xge {

struct ParsedExpression;

/// A name, or a question about some.
struct ParsedName {
  std::string_view word;
  std::optional<Question::Kind> question;
  std::vector<std::string_view> arguments;
  std::shared_ptr<const ParsedExpression> test;
};

/// Postfix code in which each name is a read of `Source::name`, whose index is its place in `names`.
struct ParsedExpression {
  std::vector<Instruction> code;
  std::vector<ParsedName> names;
};

/// The language's words yield to a game that uses one as a name.
using IsGlobal = std::function<bool(std::string_view)>;

/// Throws `Error` if the text is no expression.
ParsedExpression parseExpression(std::string_view text, const IsGlobal& isGlobal);

}  // namespace xge
