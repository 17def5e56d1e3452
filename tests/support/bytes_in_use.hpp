#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace xge::test {

/// 0 where it cannot be told, as under a sanitizer.
inline std::size_t bytesInUse() {
#ifdef __GLIBC__
  return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
  return 0;
#endif
}

}  // namespace xge::test
