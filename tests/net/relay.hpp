#pragma once

#include <functional>
#include <map>
#include <memory>
#include <random>

#include "net/sockets.hpp"

namespace xge::test {

/// What a network does to each datagram, in each direction.
struct Weather {
  net::Time delay{};
  net::Time jitter{};  ///< The delay is up to so much more or less, which reorders.
  double loss = 0;
  double repeats = 0;
};

/// A round trip of 150 ms, with one datagram in ten lost each way.
constexpr Weather storm{std::chrono::milliseconds(75), std::chrono::milliseconds(15), 0.1, 0.03};

/// Stands between one server and its clients, on loopback.
class Relay {
public:
  Relay(const net::Address& server, Weather given);

  /// For clients to join.
  net::Address address() const { return front_.address(); }
  /// Takes what has come, and passes on what is due. It never waits.
  void pump(net::Time now);

  Weather weather;
  /// Is shown each datagram as it comes, and whether it is for the server.
  std::function<void(std::string_view, bool)> onDatagram;

private:
  struct Datagram {
    const net::Socket* from = nullptr;
    ENetAddress to{};
    std::string bytes;
  };

  void hold(Datagram datagram, net::Time now);

  ENetAddress server_;
  net::Socket front_;
  /// By the client's port. The server sees each client as another of these.
  std::map<std::uint16_t, net::Socket> backs_;
  std::multimap<net::Time, Datagram> held_;
  std::mt19937 random_;
};

}  // namespace xge::test
