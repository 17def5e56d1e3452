// Hosting a match. In `xge::net`.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "xge/network.hpp"

namespace xge::net {

/// Plays the one true world of a match, and tells every client the input of each frame. Once the match has
/// begun, it waits for nobody.
class Server {
public:
  /// Where to listen, and when the match begins and ends.
  struct Options {
    Address address = Address();  ///< Port 0 takes any that is free.
    std::string password;         ///< Empty for none.
    std::uint64_t seed = 0;
    std::uint64_t players = 1;  ///< The first frame waits for so many.
    std::uint64_t frames = 0;   ///< The match ends after so many; 0 for no end.
    bool hasStandIns = false;   ///< A machine plays each empty seat that has an `<agent>` with a reward.
    /// For one of its decisions, of which there are ten a second.
    Time thinkingTime = std::chrono::milliseconds(6);
    Time patience = defaultPatience;
    /// Is given the input of each frame, once that has been played.
    std::function<void(std::span<const Input>)> onFrame;
  };

  /// Throws `Error` if it cannot listen there, or if the bundle is too large to send.
  Server(const Game& game, Bundle bundle, Options options);
  ~Server();

  /// Where it listens, in numbers.
  Address address() const;
  bool isOnLoopback() const;

  /// Reads what has come, plays the frames that are due, and sends what is new. It never waits.
  void update(Time now);
  /// Sleeps until `update` has work, and for 20 ms at most.
  void wait(Time now);

  /// Plays no more frames. Go on calling `update` until `isClosed`, so that the clients get the last of them.
  void end();
  bool hasEnded() const;
  bool isClosed() const;

  const World& world() const;

  /// Chat, and who has come or gone and why, since the last call.
  std::vector<Notice> takeNotices();
  /// The game's faults since the last call.
  std::vector<Diagnostic> takeFaults();

private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge::net
