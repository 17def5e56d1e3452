#pragma once

#include <string>

#include "values.hpp"

/// Help for the playground's editor. Places are offsets in bytes of UTF-8.
namespace xge::web {

/// In whatever encoding the file has, as the engine would read it. Null if it cannot be read.
val textOfFile(const std::string& bytes);

val completionsAt(const std::string& text, std::size_t cursor, const val& otherFiles);
std::string helpOn(const std::string& text, std::size_t place);

}  // namespace xge::web
