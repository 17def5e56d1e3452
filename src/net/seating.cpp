#include "net/seating.hpp"

#include <algorithm>

#include "net/parting.hpp"

namespace xge::net {
namespace {

constexpr Time timeKept = std::chrono::minutes(2);

}  // namespace

std::vector<std::string> seatNamesOf(const Game& game) {
  std::vector<std::string> names;
  for (const SeatInfo& seat : game.seats()) names.push_back(seat.name);
  if (names.empty()) names.emplace_back("local");
  return names;
}

Seating::Seating(const std::vector<std::string>& seats) {
  for (const std::string& name : seats) seats_.push_back({name});
}

std::uint8_t Seating::take(const Join& guest, Time now) {
  if (guest.watches) return 0;
  const auto wasOwn = [&](const Seat& seat) { return !seat.isTaken && seat.holder == guest.name; };
  const auto isOpen = [&](const Seat& seat) {
    return wasOwn(seat) || (!seat.isTaken && now >= seat.keptUntil);
  };
  auto seat = std::ranges::find_if(seats_, wasOwn);
  if (seat == seats_.end()) seat = std::ranges::find_if(seats_, isOpen);
  if (!guest.seat.empty()) {
    seat = std::ranges::find(seats_, guest.seat, &Seat::name);
    require(seat != seats_.end(), Parting::noSuchSeat);
    require(isOpen(*seat), Parting::seatTaken);
  }
  if (seat == seats_.end()) return 0;
  // One name keeps one seat.
  for (Seat& other : seats_) {
    if (wasOwn(other)) other = {other.name};
  }
  seat->holder = guest.name;
  seat->isTaken = true;
  return static_cast<std::uint8_t>(seat - seats_.begin() + 1);
}

void Seating::vacate(std::uint8_t seat, bool hasDropped, Time now) {
  seats_[seat - 1U].isTaken = false;
  seats_[seat - 1U].keptUntil = hasDropped ? now + timeKept : now;
}

std::vector<Place> Seating::places(Time now) const {
  std::vector<Place> places;
  places.reserve(seats_.size());
  for (const Seat& seat : seats_) {
    const bool isKept = !seat.isTaken && now < seat.keptUntil;
    places.push_back({seat.name, seat.isTaken, seat.isTaken ? seat.holder : "", isKept});
  }
  return places;
}

}  // namespace xge::net
