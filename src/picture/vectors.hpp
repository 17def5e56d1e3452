#pragma once

#include <cstdint>

// For a function into which the work is inlined, and which is called only if `usesAvx2`.
#if defined(__x86_64__)
#define XGE_WITH_AVX2 [[gnu::target("avx2,bmi,bmi2")]]
#else
#define XGE_WITH_AVX2
#endif

namespace xge {

/// Which instructions a renderer may use. The pixels are the same with either.
enum class Vectors : std::uint8_t { widest, basic };

inline bool usesAvx2([[maybe_unused]] Vectors vectors) {
#if defined(__x86_64__)
  return vectors == Vectors::widest && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

}  // namespace xge
