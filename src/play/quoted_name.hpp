#pragma once

#include <optional>
#include <string>
#include <string_view>

// A game may name an object `player #1`, so a script can write a name as a JSON string.
namespace xge {

/// The name as a script writes it: in quotes only if it would not read back as one word.
std::string nameInScript(const std::string& name);

struct QuotedName {
  std::string name;
  std::size_t length = 0;  ///< As it was written, with its quotes.
};

/// The name in quotes that the text starts with, if it does.
std::optional<QuotedName> readQuotedName(std::string_view text);

}  // namespace xge
