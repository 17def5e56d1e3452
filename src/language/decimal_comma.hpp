#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace xge {

/// For the end of a message about a text that could not be read as a number: "; decimals take a point, not a
/// comma, as in 1.5". It is about the first comma between digits from `from` on, and empty if there is none.
std::string commaAdvice(std::string_view text, std::size_t from = 0);

}  // namespace xge
