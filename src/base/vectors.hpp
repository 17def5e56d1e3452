#pragma once

#include <algorithm>
#include <cstdint>

/// For a lambda, which otherwise might be left out of line and without its caller's instructions.
#define XGE_INLINED __attribute__((always_inline))

namespace xge {

/// Which instructions a loop may use. Its results are the same with any.
enum class Vectors : std::uint8_t { basic, avx2, avx512, widest = avx512 };

/// g++ loses the size of a plain alias in a template.
template <typename Lane, int Bytes>
struct VectorType {
  using Type [[gnu::vector_size(Bytes)]] = Lane;
};

template <typename Lane, int Bytes>
using VectorOf = typename VectorType<Lane, Bytes>::Type;

/// The widest of those that this processor has.
inline Vectors available([[maybe_unused]] Vectors allowed) {
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return Vectors::basic;
  // Processors from before VBMI slow down when they use AVX-512.
  const bool hasAvx512 = __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vl");
  return std::min(allowed, hasAvx512 ? Vectors::avx512 : Vectors::avx2);
#else
  return Vectors::basic;
#endif
}

#if defined(__x86_64__)
template <typename Work>
[[gnu::target("avx2,bmi,bmi2")]] void withAvx2(const Work& work) {
  work.template operator()<32>();
}

template <typename Work>
[[gnu::target("avx512bw,avx512vl,avx512vbmi,bmi,bmi2")]] void withAvx512(const Work& work) {
  work.template operator()<64>();
}
#endif

template <typename Work>
[[gnu::noinline]] void withBasicVectors(const Work& work) {
  work.template operator()<16>();
}

/// Calls `work<Bytes>()`, where those are a vector's, with all that is inlined into it compiled for vectors
/// that are `available`.
template <typename Work>
void withVectors([[maybe_unused]] Vectors vectors, const Work& work) {
#if defined(__x86_64__)
  if (vectors == Vectors::avx512) return withAvx512(work);
  if (vectors == Vectors::avx2) return withAvx2(work);
#endif
  withBasicVectors(work);
}

}  // namespace xge
