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

}  // namespace xge
