#pragma once

#include <string>
#include <string_view>

namespace xge {

/// The encoding that an XML file's first bytes or its declaration name; UTF-8 when they name none.
std::string declaredEncoding(std::string_view bytes);

}  // namespace xge
