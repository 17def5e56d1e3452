#pragma once

#include <string>
#include <string_view>

namespace xge::tmx {

struct Inflated {
  std::string bytes;
  bool isTooLong = false;
  std::string damage;  ///< Empty if there is none.
};

/// From zlib's or gzip's form. A stream that stops before `most` bytes gives what it has.
Inflated inflated(std::string_view packed, std::size_t most);

}  // namespace xge::tmx
