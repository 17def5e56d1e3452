#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <string_view>

#include "xge/game.hpp"

namespace xge::fuzz {

using Random = std::minstd_rand;

/// Each fuzzer defines this. It may throw `Error`, which is how bad input is refused, and nothing else.
void take(std::string_view input);

/// The fuzzers of trees define this, as changing their bytes would seldom get past the library that reads
/// them. `donor` is another input to take parts from, or the same one.
std::string mutate(std::string_view input, std::string_view donor, Random& random);

/// Says that an input was accepted. Most changes start from one of those, as a corpus soon fills with
/// refusals.
void favour(std::string_view input);

/// libFuzzer's own change of bytes.
std::string withBytesChanged(std::string text);

/// A number at or next to an edge: of a type, of a limit or of sense.
std::string_view awkwardNumber(Random& random);

template <typename List>
auto& anyOf(List& list, Random& random) {
  return list[random() % std::size(list)];
}

/// Stops the fuzzer unless it holds.
void require(bool holds, std::string_view what);

/// Plays, draws, copies and saves the world, and requires of it what holds for every world.
void exercise(const Game& game, World world);

/// The same for a game that has loaded, from its start.
void exercise(const LoadResult& loaded);

}  // namespace xge::fuzz
