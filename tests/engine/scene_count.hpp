#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>

namespace xge::test {

/// Unoptimised builds run a hundred times slower. XGE_SCENES multiplies the count for a long hunt.
inline int scenesToTry(int usual) {
  if (const char* factor = std::getenv("XGE_SCENES")) return usual * std::stoi(factor);
#ifdef NDEBUG
  return usual;
#else
  return std::max(usual / 40, 2);
#endif
}

}  // namespace xge::test
