#include "base/transcoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "base/utf8.hpp"

namespace xge {
namespace {

struct Conversion {
  std::string output;
  std::string_view rest;  ///< Of the input, from the fault on.
  int fault = 0;          ///< As `errno` gives it.
};

enum class Direction : std::uint8_t { decode, encode };

Conversion convert(std::string_view bytes, const std::string& encoding, Direction direction) {
  // To iconv, an empty name means the locale's encoding and a slash starts options.
  const bool plainName = !encoding.empty() && encoding.find('/') == std::string::npos;
  const char* from = encoding.c_str();
  const char* to = "UTF-8";
  if (direction == Direction::encode) std::swap(from, to);
  iconv_t opened = plainName ? iconv_open(to, from) : nullptr;
  if (!plainName || reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw unknownEncoding(encoding);
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

  Conversion result;
  std::array<char, 16384> buffer{};
  char* input = const_cast<char*>(bytes.data());  // iconv only reads it.
  std::size_t inputLeft = bytes.size();
  const auto pass = [&](char** source) {
    char* output = buffer.data();
    std::size_t outputLeft = buffer.size();
    const bool stopped = iconv(converter.get(), source, &inputLeft, &output, &outputLeft) == SIZE_MAX;
    if (stopped && errno != E2BIG) result.fault = errno;
    result.output.append(buffer.data(), output);
  };
  while (inputLeft > 0 && result.fault == 0) pass(&input);
  result.rest = bytes.substr(bytes.size() - inputLeft);
  pass(nullptr);  // Some encodings hold a character back, or end with a shift.
  return result;
}

}  // namespace

std::string transcodeToUtf8(std::string_view bytes, const std::string& encoding) {
  const auto [text, rest, fault] = convert(bytes, encoding, Direction::decode);
  if (fault == EINVAL) {
    throw EncodingError(fmt::format("the file ends in the middle of a {} character", encoding), text);
  }
  if (fault != 0) throw EncodingError(badByteMessage(rest.front(), encoding), text);
  return text;
}

std::string encodeText(std::string_view text, const std::string& encoding) {
  if (isUtf8(encoding)) return std::string(text);
  std::string bytes = convert(text, encoding, Direction::encode).output;
  // iconv stops at some characters, but drops others or puts a look-alike in their place.
  const std::string back = convert(bytes, encoding, Direction::decode).output;
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(text, back).in1 - text.begin());
  if (same == text.size()) return bytes;
  const std::size_t start = characterStart(text, same);
  std::string_view rest = text.substr(start);
  const Character lost = takeCharacter(rest);
  throw EncodingError(fmt::format("{} has no {}; write it as &#x{:X}; or declare the encoding UTF-8",
                                  encoding, inQuotes(lost.bytes), static_cast<std::uint32_t>(lost.code)),
                      std::string(text.substr(0, start)));
}

}  // namespace xge
