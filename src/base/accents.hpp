#pragma once

#include <algorithm>
#include <string>

/// Unicode can spell an accented letter as one character, or as a letter and a mark, as macOS does.
namespace xge {

/// Unicode's forms NFC and NFD. What is not UTF-8 stays as it is.
std::string withAccentsJoined(const std::string& text);
std::string withAccentsApart(const std::string& text);

inline void joinAccents(std::string& text) {
  // Nothing changes below U+0300, and a large game has millions of values.
  const auto isHigh = [](char byte) { return static_cast<unsigned char>(byte) >= 0xCC; };
  if (std::ranges::any_of(text, isHigh)) text = withAccentsJoined(text);
}

}  // namespace xge
