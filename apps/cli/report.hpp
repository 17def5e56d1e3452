#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "xge/diagnostic.hpp"

namespace xge::cli {

/// These write to standard error.
void reportError(std::string_view message);
void reportNote(std::string_view message);
void report(std::span<const Diagnostic> diagnostics);
void report(const Error& error);

/// 1234567 as "1,234,567".
std::string withCommas(std::uint64_t number);

/// "1 frame", "2,000 frames".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace xge::cli
