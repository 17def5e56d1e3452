#pragma once

#include "xge/game.hpp"

namespace xge {

/// What `xge check` reports: the problems of loading and the review's, file by file.
std::vector<Diagnostic> allProblemsOf(const LoadResult& loaded, const std::filesystem::path& file);

}  // namespace xge
