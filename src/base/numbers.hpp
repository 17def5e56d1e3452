#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace xge {

/// The whole text as an unsigned 64-bit number.
std::optional<std::uint64_t> parseWhole(std::string_view text, int base = 10);

/// The whole text as a finite number, whatever the locale.
std::optional<double> parseReal(std::string_view text);

}  // namespace xge
