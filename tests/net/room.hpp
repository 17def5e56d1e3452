#pragma once

#include <list>

#include "net/relay.hpp"
#include "xge/client.hpp"
#include "xge/server.hpp"

namespace xge::test {

using namespace std::chrono_literals;

/// A clock that goes as fast as the work allows. ENet's own clock is kept in step with it.
class FastClock {
public:
  FastClock();
  FastClock(const FastClock&) = delete;
  FastClock& operator=(const FastClock&) = delete;

  net::Time now() const { return now_; }

  /// Each is called at every tick, for as long as the clock is run.
  std::list<std::function<void()>> jobs;

  void run(net::Time length);
  /// False if it still does not hold after `longest`.
  bool runUntil(const std::function<bool()>& holds, net::Time longest = 60s);

private:
  net::Time now_ = 1h;
};

/// A client, and all that it has been told.
struct Visitor {
  net::Client* operator->() { return &client.value(); }

  /// One `update`, unless it is frozen or gone.
  void update(net::Time now);

  std::optional<net::Client> client;  ///< Reset it to leave.
  bool isFrozen = false;
  std::vector<Input> keys;  ///< For its next frame.
  /// Gives more keys for each frame, if it is set.
  std::function<std::vector<Input>()> hand;
  std::string error;
  std::vector<std::string> heard;  ///< As "speaker: text".
  std::size_t sounds = 0;
};

/// Presses and lets go of a seat's own keys at random, six changes a second at 60 frames a second.
std::function<std::vector<Input>()> restlessHand(const Game& game, std::uint8_t seat);

/// A server, a relay and clients in one thread, on real sockets and a fast clock.
class Room : public FastClock {
public:
  /// The port in `options` is ignored.
  explicit Room(const std::filesystem::path& file, net::Server::Options options = {}, Weather weather = {});

  /// Runs until the client has joined or has failed to. The server in `options` is ignored.
  Visitor& join(net::Client::Options options);
  Visitor& joinAs(const std::string& name) { return join({.name = name}); }

  /// Ends the match, and runs until the server has closed.
  bool finish();

  Bundle bundle;
  Game game;
  net::Server server;
  Relay relay;
  std::list<Visitor> visitors;
  std::string log;  ///< The server's notices, a line each.
};

}  // namespace xge::test
