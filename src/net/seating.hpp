#pragma once

#include "net/messages.hpp"

namespace xge::net {

/// Who has each seat, and who had it last. Seats count from 1.
class Seating {
public:
  explicit Seating(const std::vector<std::string>& seats);

  /// 0 if the guest is to watch. Throws `Breach` if the guest asks for a seat that cannot be had.
  std::uint8_t take(const Join& guest, Time now);
  /// The seat of a player who has dropped out is kept for a while.
  void vacate(std::uint8_t seat, bool hasDropped, Time now);

  const std::string& nameOf(std::uint8_t seat) const { return seats_[seat - 1U].name; }
  std::vector<Place> places(Time now) const;

private:
  struct Seat {
    std::string name;
    std::string holder;  ///< The present one, or the last.
    bool isTaken = false;
    Time keptUntil{};
  };

  std::vector<Seat> seats_;
};

}  // namespace xge::net
