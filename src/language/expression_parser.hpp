#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sim/bytecode.hpp"

namespace xge {

/// Postfix code in which each name is a read of `Source::name`, whose index is its place in `names`.
struct ParsedExpression {
  std::vector<Instruction> code;
  std::vector<std::string_view> names;
};

/// Throws `Error` if the text is no expression. `notIsAName` is for a game that has a global called `not`.
ParsedExpression parseExpression(std::string_view text, bool notIsAName);

/// The value of a text that is just one finite number.
std::optional<double> parseNumber(std::string_view text);

}  // namespace xge
