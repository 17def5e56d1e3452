#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "xge/diagnostic.hpp"

namespace xge {

class EncodingError : public Error {
public:
  EncodingError(const std::string& message, std::string goodText)
      : Error(message), goodText_(std::move(goodText)) {}

  /// All that came before the fault, as UTF-8, so that a caller can say where it is.
  const std::string& goodText() const { return goodText_; }

private:
  std::string goodText_;
};

/// The text as UTF-8 with no byte-order mark. A mark names the encoding; without one, `encoding` does.
/// Throws `EncodingError` if the encoding is unknown or the bytes are not in it.
std::string toUtf8(std::string_view bytes, const std::string& encoding = "UTF-8");

struct Encoding {
  std::string name;
  std::string_view mark;  ///< The byte-order mark, if there is one.
};

/// The encoding that `toUtf8` reads these bytes in.
Encoding encodingOf(std::string_view bytes, const std::string& unmarked);

/// To UTF-8 and back, with no regard for a mark. Both throw `EncodingError` rather than lose a character.
std::string decodeText(std::string_view bytes, const std::string& encoding);
std::string encodeText(std::string_view text, const std::string& encoding);

}  // namespace xge
