// What servers and clients have in common. In `xge::net`.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "xge/bundle.hpp"

namespace xge::net {

/// Since some fixed moment; it never goes back.
using Time = std::chrono::nanoseconds;
Time timeNow();

/// How long either end waits for a word from the other.
constexpr std::chrono::seconds defaultPatience{10};
constexpr std::uint16_t defaultPort = 6470;

/// Where a server listens.
struct Address {
  std::string host = "127.0.0.1";  ///< A name or an IPv4 address.
  std::uint16_t port = defaultPort;
};

/// Reads `HOST` or `HOST:PORT`. Throws `Error` if it is neither.
Address parseAddress(std::string_view text);
/// As `parseAddress` reads it.
std::string toText(const Address& address);

/// Such as "player 4821": always the same for one user of one machine, and telling nothing of either.
std::string defaultName();

/// The names of a game's seats. A game that declares none has one, whose player works every key.
std::vector<std::string> seatNamesOf(const Game& game);

/// A seat, and who has it.
struct Place {
  std::string seat;
  bool isTaken = false;
  std::string player;   ///< Empty if it is free, or if the server does not say.
  bool isKept = false;  ///< For a player who has dropped out.
};

/// Who is there.
struct Roster {
  std::vector<Place> places;  ///< `Input::seat` numbers them from 1.
  std::uint32_t watchers = 0;
  std::uint32_t awaited = 0;  ///< How many more players the first frame waits for.
};

/// A line of chat, or with no speaker a line of news. It holds no control characters.
struct Notice {
  std::string speaker;
  std::string text;
};

/// What a server tells anyone who asks. A long name is cut short.
struct Status {
  std::string engine;
  std::string title;
  std::string state;
  std::uint64_t frame = 0;
  bool needsPassword = false;  ///< The players' names are then left out.
  Roster roster;
};

/// A server's answer to `ping`.
struct Echo {
  Status status;
  Time roundTrip{};
};

/// Asks a server how it stands, without joining. Throws `Error` if no answer comes in time.
Echo ping(const Address& server, Time patience);

}  // namespace xge::net
