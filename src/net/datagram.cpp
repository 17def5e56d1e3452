#include "net/datagram.hpp"

#include <enet/enet.h>

#include <cstring>

#include "net/parting.hpp"

namespace xge::net {
namespace {

std::uint16_t wordAt(std::string_view bytes, std::size_t offset) {
  std::uint16_t word = 0;
  std::memcpy(&word, bytes.data() + offset, sizeof word);
  return ENET_NET_TO_HOST_16(word);
}

std::size_t payloadOf(unsigned kind, std::string_view command) {
  switch (kind) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
      return wordAt(command, offsetof(ENetProtocolSendReliable, dataLength));
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
      return wordAt(command, offsetof(ENetProtocolSendUnreliable, dataLength));
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED: throw Breach(Parting::malformed);
    // No request needs these, and for each of them ENet would set aside as much as the sender claims.
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT: throw Breach(Parting::oversized);
    default: return 0;
  }
}

}  // namespace

std::optional<std::size_t> peerOf(std::string_view datagram) {
  if (datagram.size() < sizeof(std::uint16_t)) return std::nullopt;
  const std::size_t peer = wordAt(datagram, 0) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
  return peer == ENET_PROTOCOL_MAXIMUM_PEER_ID ? std::nullopt : std::optional(peer);
}

int countCommands(std::string_view datagram) {
  const std::uint16_t header = wordAt(datagram, 0);
  const std::size_t headerSize =
      (header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? sizeof(ENetProtocolHeader) : sizeof header;
  require((header & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) == 0 && datagram.size() > headerSize);
  int count = 0;
  for (datagram.remove_prefix(headerSize); !datagram.empty();) {
    const unsigned kind = static_cast<unsigned char>(datagram.front()) & ENET_PROTOCOL_COMMAND_MASK;
    require(kind != ENET_PROTOCOL_COMMAND_NONE && kind < ENET_PROTOCOL_COMMAND_COUNT);
    std::size_t size = enet_protocol_command_size(static_cast<enet_uint8>(kind));
    require(size <= datagram.size());
    size += payloadOf(kind, datagram);
    require(size <= datagram.size());
    datagram.remove_prefix(size);
    count += kind == ENET_PROTOCOL_COMMAND_ACKNOWLEDGE ? 0 : 1;
  }
  return count;
}

}  // namespace xge::net
