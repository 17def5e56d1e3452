#pragma once

#include <cstdint>
#include <exception>
#include <string_view>

#include "xge/network.hpp"

namespace xge::net {

/// Why a connection ends. The number crosses the network, so each keeps its own.
enum class Parting : std::uint8_t {
  silence,
  left,
  closed,
  version,
  password,
  guesses,
  full,
  noSuchSeat,
  seatTaken,
  replaced,
  slow,
  largeWorld,
  malformed,
  oversized,
  replayed,
  flooding,
  unknown
};

/// A clause that the people at both ends can read.
std::string_view reasonFor(Parting parting);

std::string noAnswerFrom(const Address& server);

/// The other end has done something that ends the connection.
struct Breach : std::exception {
  explicit Breach(Parting reason) : parting(reason) {}

  Parting parting;
};

inline void require(bool holds, Parting otherwise = Parting::malformed) {
  if (!holds) throw Breach(otherwise);
}

}  // namespace xge::net
