#include "play/seat_names.hpp"

#include <fmt/format.h>

#include "base/spelling.hpp"

namespace xge {

std::uint8_t seatNamed(std::span<const SeatInfo> seats, std::string_view name) {
  if (name == localSeat) return 0;
  NearestName nearest(name);
  nearest.offer(localSeat);
  for (std::size_t index = 0; index < seats.size(); ++index) {
    if (seats[index].name == name) return static_cast<std::uint8_t>(index + 1);
    nearest.offer(seats[index].name);
  }
  throw Error(fmt::format("no seat is named {}{}", inQuotes(name),
                          seats.empty() ? "; this game has no <seat>" : nearest.suggestion()));
}

std::optional<std::string> nameOfSeat(std::span<const SeatInfo> seats, std::uint8_t seat) {
  // Where there are no seats, the first player works everything.
  if (seat == 0 || (seat == 1 && seats.empty())) return std::string(localSeat);
  return seat <= seats.size() ? std::optional(seats[seat - 1U].name) : std::nullopt;
}

}  // namespace xge
