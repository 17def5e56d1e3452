#pragma once

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/spelling.hpp"

/// The encodings other than UTF-8, which a library knows.
namespace xge {

/// Throws `EncodingError`.
std::string transcodeToUtf8(std::string_view bytes, const std::string& encoding);

inline bool isUtf8(const std::string& encoding) { return lowerCase(encoding) == "utf-8"; }

inline EncodingError unknownEncoding(const std::string& encoding) {
  return {fmt::format("the encoding {} is not known; save the file as UTF-8", inQuotes(encoding)), ""};
}

inline std::string badByteMessage(char byte, std::string_view encoding) {
  return fmt::format("the byte 0x{:02X} is not valid {} text; save the file as UTF-8",
                     static_cast<unsigned char>(byte), encoding);
}

}  // namespace xge
