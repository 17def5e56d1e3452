#include "fuzz/fuzzer.hpp"

#include <cstdint>
#include <cstdlib>
#include <iostream>

void xge::fuzz::require(bool holds, std::string_view what) {
  if (holds) return;
  std::cerr << "It does not hold that " << what << '\n';
  std::abort();
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  xge::fuzz::take({reinterpret_cast<const char*>(data), size});
  return 0;
} catch (const xge::Error&) {
  return 0;
}
