#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>

#include "net/cipher.hpp"
#include "net/parting.hpp"
#include "xge/network.hpp"

namespace xge::net {

/// A place among a host's connections. Once one has parted, the next may have its place.
using PeerId = std::size_t;

struct HostEvent {
  enum class Kind : std::uint8_t { connected, packet, parted };

  Kind kind = Kind::connected;
  PeerId peer = 0;
  Lane lane = Lane::sure;
  std::string bytes;
  Parting parting = Parting::silence;
};

/// An end that has itself stopped for so long does not count that time as the other's silence.
constexpr Time shortestStall = std::chrono::seconds(1);

/// One UDP socket and its ENet connections.
class Host {
public:
  /// A server, which answers pings with `status`. Throws `Error` if it cannot listen there.
  Host(const Address& address, Time patience, std::function<Status()> status);
  /// A client, whose one peer is 0.
  Host(const Address& server, Time patience);
  ~Host();

  /// It never waits.
  std::optional<HostEvent> next(Time now);
  /// Sleeps until a datagram comes, or for so long.
  void wait(Time longest);

  /// It goes with the next `flush` or `next`.
  void send(PeerId peer, Lane lane, std::string_view bytes);
  void flush();
  /// The bytes on the sure lane that the peer has yet to acknowledge.
  std::size_t backlog(PeerId peer) const;

  /// The peer has shown that it belongs here.
  void admit(PeerId peer);
  /// Drops what has not been sent. Only a `parted` can still come from the peer.
  void part(PeerId peer, Parting why);

  Address address() const;
  Address addressOf(PeerId peer) const;
  std::uint32_t machineOf(PeerId peer) const;
  Time roundTrip(PeerId peer) const;
  /// With the headers of IP and UDP.
  std::uint64_t bytesSent() const;
  std::uint64_t bytesReceived() const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge::net
