#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "xge/game.hpp"

/// `Input::seat`, as scripts and saves write it.
namespace xge {

/// The name of seat 0.
constexpr std::string_view localSeat = "local";

/// Throws `Error` if there is no such seat.
std::uint8_t seatNamed(std::span<const SeatInfo> seats, std::string_view name);

/// Nothing for a number whose input the game ignores.
std::optional<std::string> nameOfSeat(std::span<const SeatInfo> seats, std::uint8_t seat);

}  // namespace xge
