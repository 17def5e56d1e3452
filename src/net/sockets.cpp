#include "net/sockets.hpp"

#include <fmt/format.h>
#ifndef _WIN32
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/spelling.hpp"

namespace xge::net {

ENetAddress resolve(const Address& address) {
  static const bool hasStarted = enet_initialize() == 0;
  if (!hasStarted) throw Error("the network could not be started");
  ENetAddress resolved{.port = address.port};
  if (enet_address_set_host(&resolved, address.host.c_str()) != 0) {
    throw Error(fmt::format("found no IPv4 address for {}", inQuotes(address.host)));
  }
  return resolved;
}

Address inNumbers(const ENetAddress& address) {
  std::array<char, 16> host{};
  enet_address_get_host_ip(&address, host.data(), host.size());
  return {host.data(), address.port};
}

std::string defaultName() {
  std::array<char, 256> machine{};
  gethostname(machine.data(), machine.size() - 1);
  const char* const user = std::getenv("USER");
  const std::size_t hash =
      std::hash<std::string>()(fmt::format("{}@{}", user != nullptr ? user : "", machine.data()));
  return fmt::format("player {}", 1000 + hash % 9000);
}

Socket::Socket(const Address& address) {
  const ENetAddress resolved = resolve(address);
  handle_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
  if (enet_socket_bind(handle_, &resolved) != 0) {
    enet_socket_destroy(handle_);
    throw Error("cannot open a socket");
  }
  enet_socket_set_option(handle_, ENET_SOCKOPT_NONBLOCK, 1);
}

Address Socket::address() const {
  ENetAddress bound{};
  enet_socket_get_address(handle_, &bound);
  return inNumbers(bound);
}

std::string Socket::receive(ENetAddress& sender) const {
  std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> bytes;
  ENetBuffer buffer;
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  return {bytes.data(),
          static_cast<std::size_t>(std::max(enet_socket_receive(handle_, &sender, &buffer, 1), 0))};
}

void sendDatagram(ENetSocket socket, const ENetAddress& to, std::string bytes) {
  ENetBuffer buffer;
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  enet_socket_send(socket, &to, &buffer, 1);
}

void waitForDatagram(ENetSocket socket, Time longest) {
  enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
  const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(longest).count();
  if (milliseconds > 0) enet_socket_wait(socket, &condition, static_cast<enet_uint32>(milliseconds));
}

}  // namespace xge::net
