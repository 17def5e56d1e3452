#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "xge/benchmark.hpp"

namespace xge::bench {

constexpr std::size_t rounds = 7;

/// Throws `Error` if the game is wrong.
Game loaded(LoadResult result);
Game fromText(std::string xml);
std::filesystem::path inBenchFolder(std::string_view name);
/// In a folder of `bench`.
std::set<std::filesystem::path> gamesIn(std::string_view folder);

double median(std::vector<double> values);

/// Seconds for one repeat of each piece of work. They take turns, so that a busy spell slows both.
std::array<double, 2> timeInTurns(const std::array<Work, 2>& works,
                                  const std::array<std::uint64_t, 2>& repeats);

}  // namespace xge::bench
