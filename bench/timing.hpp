#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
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

Work copying(const World& world, World& copy);

/// Does some work, and gives the CPU seconds for one repeat of it.
using Trial = std::function<double()>;
Trial trialOf(Work work, std::uint64_t repeats);

/// The trials take turns, so that a busy spell slows them all.
std::vector<double> mediansInTurns(const std::vector<Trial>& trials);
/// The same for two pieces of work.
std::array<double, 2> timeInTurns(const std::array<Work, 2>& works,
                                  const std::array<std::uint64_t, 2>& repeats);

}  // namespace xge::bench
