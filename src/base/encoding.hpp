#pragma once

#include <string>
#include <string_view>

namespace xge {

/// The text as UTF-8 with no byte-order mark. A mark names the encoding; without one, `encoding` does.
/// Throws `Error` if the encoding is unknown or the bytes are not in it.
std::string toUtf8(std::string_view bytes, const std::string& encoding = "UTF-8");

}  // namespace xge
