#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace xge {

/// The bytes that a tag's text stands for, or nothing if it is not base64. White space is passed over.
std::optional<std::string> decodeBase64(const std::string& text);
std::string encodeBase64(std::string_view bytes);

}  // namespace xge
