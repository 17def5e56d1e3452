#pragma once

#include <cstdint>
#include <cstring>

#include "base/vec2.hpp"

namespace xge {

/// A `Vec2` in one register, for the loops that do the same to both axes. Its arithmetic rounds alike.
using Duo = double __attribute__((vector_size(16)));
/// What comparing two gives: all bits set on an axis for which it holds.
using DuoTruth = decltype(Duo{} < Duo{});

inline Duo duoOf(const Vec2& vector) {
  Duo duo;
  std::memcpy(&duo, &vector, sizeof duo);
  return duo;
}
inline Vec2 vec2Of(Duo duo) { return {duo[0], duo[1]}; }
/// In one piece, so that reading it back as one does not stall the processor.
inline void store(Vec2& vector, Duo duo) {
  using Unaligned [[gnu::aligned(alignof(Vec2))]] = Duo;
  *reinterpret_cast<Unaligned*>(&vector) = duo;  // NOLINT(*-reinterpret-cast)
}

inline Duo absOf(Duo duo) { return __builtin_bit_cast(Duo, __builtin_bit_cast(DuoTruth, duo) & INT64_MAX); }
inline Duo leastOf(Duo a, Duo b) { return a < b ? a : b; }
inline Duo mostOf(Duo a, Duo b) { return a > b ? a : b; }

using FourFloats = float __attribute__((vector_size(16)));

/// The first's two numbers and then the second's.
inline FourFloats narrowed(Duo first, Duo second) {
#if defined(__SSE2__)
  return __builtin_shufflevector(__builtin_ia32_cvtpd2ps(first), __builtin_ia32_cvtpd2ps(second), 0, 1, 4, 5);
#else
  return FourFloats{static_cast<float>(first[0]), static_cast<float>(first[1]), static_cast<float>(second[0]),
                    static_cast<float>(second[1])};
#endif
}

inline bool onEitherAxis(DuoTruth truth) {
#if defined(__SSE2__)
  return __builtin_ia32_movmskpd(__builtin_bit_cast(Duo, truth)) != 0;
#else
  return (truth[0] | truth[1]) != 0;
#endif
}

}  // namespace xge
