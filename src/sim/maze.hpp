#pragma once

#include <cstdint>
#include <span>

#include "sim/world_view.hpp"

namespace xge {

/// Gives the map's maze its place among a world's maze words, from `firstWord`, and gives the word after it.
std::uint32_t layOutMaze(Map& map, std::uint32_t firstWord);

/// How many bytes `makeMaze` needs to work in, for any of the model's mazes.
std::size_t roomForMazes(const Model& model);

/// Makes the maze that the world's seed and that draw give. The start's draw is 0.
void makeMaze(const WorldView& world, const Map& map, std::uint64_t draw, std::span<std::uint8_t> room);

}  // namespace xge
