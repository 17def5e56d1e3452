#pragma once

#include <enet/enet.h>

#include "xge/network.hpp"

namespace xge::net {

/// Starts ENet, and looks the host up. Throws `Error` if it is unknown.
ENetAddress resolve(const Address& address);
Address inNumbers(const ENetAddress& address);

/// One that cannot be sent is lost, as any datagram may be.
void sendDatagram(ENetSocket socket, const ENetAddress& to, std::string bytes);

/// Sleeps until a datagram or a signal comes, or for so long.
void waitForDatagram(ENetSocket socket, Time longest);

}  // namespace xge::net
