#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/numbers.hpp"
#include "base/spelling.hpp"
#include "net/sockets.hpp"

namespace xge::net {

Time timeNow() { return std::chrono::steady_clock::now().time_since_epoch(); }

Address parseAddress(std::string_view text) {
  text = trimmed(text);
  const auto refuse = [&](std::string_view why) {
    return Error(fmt::format("{} is not HOST or HOST:PORT; {}", inQuotes(text), why));
  };
  if (text.find('/') != std::string_view::npos) throw refuse("a server's address has no '/'");
  if (std::ranges::count(text, ':') > 1) throw refuse("IPv6 is not supported");
  const std::size_t colon = text.find(':');
  Address address{std::string(text.substr(0, colon))};
  if (address.host.empty()) throw refuse("the host is missing");
  if (colon == std::string_view::npos) return address;
  const std::uint64_t port = parseWhole(text.substr(colon + 1)).value_or(0);
  if (port < 1 || port > 65'535) throw refuse("a port is a number from 1 to 65535");
  address.port = static_cast<std::uint16_t>(port);
  return address;
}

std::string toText(const Address& address) { return fmt::format("{}:{}", address.host, address.port); }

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
