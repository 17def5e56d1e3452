// Playing or watching at a server's match. In `xge::net`.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "xge/network.hpp"

namespace xge::net {

/// A player or a watcher at a server's match. A player's world runs ahead of the server's, so that keys act
/// at once, and is played again whenever the server's frames differ from the guess.
class Client {
public:
  /// Where to join, and as whom.
  struct Options {
    Address server = Address();
    std::string name = defaultName();
    std::string seat;  ///< Empty for the one last held under this name, or else the first that is free.
    bool watches = false;
    std::string password;  ///< Empty for none.
    XmlParser parser = defaultXmlParser();
    Time patience = defaultPatience;
    /// It guesses no more frames than it can play again in this time, so a heavy game's keys act later.
    Time longestRollback = std::chrono::milliseconds(12);
  };

  /// What `update` asks of the player, and tells it. Each may be null.
  struct Player {
    /// The input for the next frame of `world()`. Its seat is ignored, and a pointer goes to a whole pixel.
    std::function<std::vector<Input>()> nextKeys;
    /// After each frame of `confirmed()`.
    std::function<void()> onConfirmed;
  };

  /// How well the link to the server is doing.
  struct Connection {
    Time roundTrip{};
    Time silence{};               ///< Since the server was last heard.
    std::uint64_t rollbacks = 0;  ///< Of the guess.
    std::uint64_t repairs = 0;    ///< Fresh worlds that it has asked for, as its hash differed.
    std::uint64_t bytesSent = 0, bytesReceived = 0;  ///< With the headers of IP and UDP.
  };

  /// Begins to connect. Throws `Error` if the name will not do, or the host is unknown.
  explicit Client(const Options& options);
  ~Client();

  /// Reads what has come, plays the frames that are due, and sends their keys. It never waits. True if
  /// `world()` has changed. Throws `Error`, naming the cause, if the client is refused or loses the server.
  bool update(Time now, const Player& player = {});
  /// Sleeps until `update` has work, and for 20 ms at most.
  void wait(Time now);

  /// Whether the game and a world have come. Everything below needs them.
  bool hasJoined() const;
  /// Whether the match has ended, and `world()` is its last.
  bool hasEnded() const;

  const Game& game() const;
  /// What to show.
  const World& world() const;
  /// The newest that is known to be the server's.
  const World& confirmed() const;
  /// How many inputs `Player::nextKeys` has given, and how many of those `confirmed()` has played.
  std::uint64_t keysGiven() const;
  std::uint64_t keysConfirmed() const;

  /// The server adds a number to a name that is in use.
  const std::string& name() const;
  /// From 1; 0 for a watcher.
  std::uint8_t seat() const;
  const Roster& roster() const;
  Connection connection() const;

  /// Throws `Error` if the text is empty, is too long, or holds a control character.
  void say(const std::string& text);
  std::vector<Notice> takeNotices();
  /// Those that frames have asked for since the last call. A frame that is played again repeats none.
  std::vector<std::uint32_t> takeSounds();

private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge::net
