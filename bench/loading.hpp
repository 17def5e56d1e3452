#pragma once

#include <array>

#include "large_files.hpp"

namespace xge::bench {

/// CPU seconds for `xge check` of the file, and of one ten times as large.
std::array<double, 2> secondsToLoad(const LargeFile& shape);

/// How the time to load a file grows with its size.
void timeLoads();

/// A small and a very large game under each XML library.
void timeParsers();

}  // namespace xge::bench
