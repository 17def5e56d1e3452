#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "xge/world.hpp"

namespace xge {

/// Whether the text goes on from a value as an expression would: `== 3` or `over 3`, but not `over` alone.
bool startsWithOperator(std::string_view text);

/// What is worth showing when an expression is false: the sides of its comparisons, then the variables in it,
/// each once. They are found by sight, so some may not compile.
std::vector<std::string_view> partsOf(std::string_view expression, std::span<const Variable> globals);

}  // namespace xge
