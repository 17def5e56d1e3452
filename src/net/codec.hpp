#pragma once

#include <string>
#include <string_view>

#include "net/messages.hpp"

/// Messages as bytes: their fields in order, with each number and each length a varint.
namespace xge::net {

/// For a `Greeting`, a `Request`, a `Reply` or a `Status`.
template <typename Message>
std::string encode(const Message& message);

/// Throws `Breach` unless the bytes are exactly one message, with every field within its limits.
template <typename Message>
Message decode(std::string_view bytes);

/// Whether a name or a line of chat is UTF-8 that shows as itself, with no space at either end.
bool isPlainText(std::string_view text, std::size_t mostBytes);

}  // namespace xge::net
