#pragma once

#include <enet/enet.h>

#include "xge/network.hpp"

namespace xge::net {

/// Starts ENet, and looks the host up. Throws `Error` if it is unknown.
ENetAddress resolve(const Address& address);
Address inNumbers(const ENetAddress& address);

/// For datagrams that are not ENet's.
class Socket {
public:
  /// Throws `Error` if it cannot be bound there.
  explicit Socket(const Address& address);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() { enet_socket_destroy(handle_); }

  ENetSocket handle() const { return handle_; }
  Address address() const;
  /// Empty if none has come. It never waits.
  std::string receive(ENetAddress& sender) const;

private:
  ENetSocket handle_;
};

/// One that cannot be sent is lost, as any datagram may be.
void sendDatagram(ENetSocket socket, const ENetAddress& to, std::string bytes);

/// Sleeps until a datagram or a signal comes, or for so long.
void waitForDatagram(ENetSocket socket, Time longest);

}  // namespace xge::net
