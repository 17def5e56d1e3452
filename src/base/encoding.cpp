#include "base/encoding.hpp"

#include <utf8/core.h>

#include <array>

#include "base/transcoding.hpp"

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

std::string checkedUtf8(std::string_view bytes) {
  std::string text(bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end()));
  if (text.size() < bytes.size()) throw EncodingError(badByteMessage(bytes[text.size()], "UTF-8"), text);
  return text;
}

}  // namespace

Encoding encodingOf(std::string_view bytes, const std::string& unmarked) {
  for (const ByteOrderMark& mark : marks) {
    if (bytes.starts_with(mark.bytes)) return {mark.encoding, mark.bytes};
  }
  return {unmarked};
}

std::string decodeText(std::string_view bytes, const std::string& encoding) {
  return isUtf8(encoding) ? checkedUtf8(bytes) : checkedUtf8(transcodeToUtf8(bytes, encoding));
}

std::string toUtf8(std::string_view bytes, const std::string& encoding) {
  const Encoding found = encodingOf(bytes, encoding);
  return decodeText(bytes.substr(found.mark.size()), found.name);
}

}  // namespace xge
