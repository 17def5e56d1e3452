#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace xge {

constexpr bool isXmlSpace(char byte) { return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r'; }

/// The name of a tag or attribute that the text begins with; empty if there is none.
std::string_view leadingName(std::string_view text);

/// The offset of the first character that XML forbids everywhere, or `npos`.
std::size_t findForbiddenCharacter(std::string_view text);

/// The first character, for a message. One that may be invisible is given by its number.
std::string describeCharacter(std::string_view text);

/// What is wrong with the `&` that the text begins with; empty if it starts a good reference.
std::string referenceProblem(std::string_view text);

}  // namespace xge
