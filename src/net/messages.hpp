#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "xge/network.hpp"

/// All that crosses the network. Any change here, or to the order of `controlNames()`, is a new `protocol`.
namespace xge::net {

constexpr std::uint32_t protocol = 1;

/// The first packet each way, and the only one in the clear. Its layout is the same in every protocol.
struct Greeting {
  std::uint32_t protocol = 0;
  std::string engine;
  bool hasPassword = false;
  std::string share;  ///< The sender's half of the key agreement.
};

/// One `Input`, with the frame that its player wants it on or that the server played it on.
struct Key {
  std::uint64_t frame = 0;
  Control control{};
  std::uint16_t value = 0;

  bool operator==(const Key&) const = default;
};

struct PlayedKey {
  Key key;
  std::uint8_t seat = 0;
  bool isByServer = false;  ///< For an empty seat, so it is not one of any player's own.

  bool operator==(const PlayedKey&) const = default;
};

/// The hash of the server's world after a frame.
struct Check {
  std::uint64_t frame = 0;
  std::uint64_t hash = 0;
};

// From a client.

struct Join {
  std::string name;
  std::string seat;
  bool watches = false;
};

struct WantWorld {};

/// Each repeats whatever the server has not acknowledged, so that a lost one need not be missed and resent.
struct Keys {
  std::uint64_t framesHeard = 0;
  std::uint64_t stamp = 0;  ///< The client's clock, in milliseconds.
  std::uint64_t first = 0;  ///< How many keys the client gave before these.
  std::vector<Key> keys;
};

struct Say {
  std::string text;
};

struct Leave {};

// From a server, which also sends a `Bundle`, a `Roster` and a `Notice`.

struct Welcome {
  std::string name;
  std::uint8_t seat = 0;
};

struct FreshWorld {
  Check check;
  std::string save;
};

/// Goes before a `FreshWorld`, which is the same for everyone.
struct KeysPlayed {
  std::uint64_t count = 0;
};

/// The frames from `after + 1` to `after + count`. Like `Keys`, it repeats what is not acknowledged.
struct Frames {
  std::uint64_t after = 0;
  std::uint32_t count = 0;
  std::vector<PlayedKey> keys;
  std::vector<Check> checks;
  std::uint64_t keysHeard = 0;
  /// The newest `Keys::stamp`, and how many frames had been played when it came.
  std::uint64_t stamp = 0;
  std::uint64_t frameAtStamp = 0;
};

struct End {
  Check last;
};

/// A part of a large message, compressed.
struct Piece {
  std::uint32_t wholeSize = 0;  ///< Of the message before it was compressed.
  bool isLast = false;
  std::string bytes;
};

using Request = std::variant<Join, WantWorld, Keys, Say, Leave>;
using Reply = std::variant<Welcome, Bundle, FreshWorld, KeysPlayed, Frames, Roster, Notice, End, Piece>;

}  // namespace xge::net
