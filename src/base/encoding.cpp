#include "base/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <utf8/core.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "base/spelling.hpp"

namespace xge {
namespace {

using namespace std::string_view_literals;

struct ByteOrderMark {
  std::string_view bytes;
  const char* encoding;
};

// The mark of UTF-32LE begins with that of UTF-16LE, so it comes first.
constexpr std::array<ByteOrderMark, 5> marks{{{"\xEF\xBB\xBF"sv, "UTF-8"},
                                              {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                              {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                              {"\xFF\xFE"sv, "UTF-16LE"},
                                              {"\xFE\xFF"sv, "UTF-16BE"}}};

std::string badByteMessage(char byte, std::string_view encoding) {
  return fmt::format("the byte 0x{:02X} is not valid {} text; save the file as UTF-8",
                     static_cast<unsigned char>(byte), encoding);
}

std::string checkedUtf8(std::string_view bytes) {
  std::string text(bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end()));
  if (text.size() < bytes.size()) throw EncodingError(badByteMessage(bytes[text.size()], "UTF-8"), text);
  return text;
}

std::string converted(std::string_view bytes, const std::string& encoding) {
  // To iconv, an empty name means the locale's encoding and a slash starts options.
  const bool plainName = !encoding.empty() && encoding.find('/') == std::string::npos;
  iconv_t opened = plainName ? iconv_open("UTF-8", encoding.c_str()) : nullptr;
  if (!plainName || reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw EncodingError(
        fmt::format("the encoding {} is not known; save the file as UTF-8", inQuotes(encoding)), "");
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

  std::string text;
  std::array<char, 16384> buffer{};
  char* input = const_cast<char*>(bytes.data());  // iconv only reads it.
  std::size_t inputLeft = bytes.size();
  while (inputLeft > 0) {
    char* output = buffer.data();
    std::size_t outputLeft = buffer.size();
    const bool stopped = iconv(converter.get(), &input, &inputLeft, &output, &outputLeft) == SIZE_MAX;
    const int cause = stopped ? errno : 0;
    text.append(buffer.data(), output);
    if (cause == EINVAL) {
      throw EncodingError(fmt::format("the file ends in the middle of a {} character", encoding), text);
    }
    if (stopped && cause != E2BIG) throw EncodingError(badByteMessage(*input, encoding), text);
  }
  return checkedUtf8(text);
}

std::string decoded(std::string_view bytes, const std::string& encoding) {
  return lowerCase(encoding) == "utf-8" ? checkedUtf8(bytes) : converted(bytes, encoding);
}

}  // namespace

std::string toUtf8(std::string_view bytes, const std::string& encoding) {
  for (const ByteOrderMark& mark : marks) {
    if (bytes.starts_with(mark.bytes)) return decoded(bytes.substr(mark.bytes.size()), mark.encoding);
  }
  return decoded(bytes, encoding);
}

}  // namespace xge
