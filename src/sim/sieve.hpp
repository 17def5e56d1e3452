#pragma once

#include "sim/reader.hpp"

/// Working out one test for many objects at once, an operation at a time.
namespace xge {

/// Fewer are as quick to test one by one.
constexpr int fewestSifted = 4;

struct Sifted {
  Bits left = 0;
  bool allPass = false;  ///< Otherwise each that is left has yet to be tested by itself.
};

Sifted siftBy(const Term& test, const Reader& reader, Who who, std::uint32_t word, Bits bits);

/// Leaves out objects for which the test would fail and leave no trace. Each is `it`, or else `self` with no
/// other actor.
[[gnu::always_inline]] inline Sifted sift(const Formula& test, const Reader& reader, Who who,
                                          std::uint32_t word, Bits bits) {
  if (test.code.empty()) return {plainValueOf(reader.world, test) != 0 ? bits : 0, true};
  if (reader.terms == nullptr || !areMoreThan<fewestSifted - 1>(bits)) return {bits};
  const Term& term = reader.terms[test.code.end - 1];
  return term.sieve == nullptr ? Sifted{bits} : siftBy(term, reader, who, word, bits);
}

/// Whether it is known to make no difference for which objects the test is worked out.
inline bool leavesNoTrace(const Formula& test, const Reader& reader) {
  return test.code.empty() || (reader.terms != nullptr && reader.terms[test.code.end - 1].isSiftedWhole);
}

/// How many objects a search has passed over, when those are `left` that it has not. With none left, all.
constexpr std::uint32_t countBefore(Bits left, Bits all) { return countOf(all & (left - 1) & ~left); }

}  // namespace xge
