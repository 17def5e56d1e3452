#include "net/gate.hpp"

#include <span>

#include "net/datagram.hpp"
#include "net/ping.hpp"

namespace xge::net {
namespace {

constexpr int mostArrivingFromOneAddress = 16;

bool isSame(const ENetAddress& a, const ENetAddress& b) { return a.host == b.host && a.port == b.port; }

}  // namespace

Gate::Gate(std::size_t peers, std::function<Status()> status) : peers_(peers), status_(std::move(status)) {}

bool Gate::admits(ENetHost& host, Time now) {
  const std::string_view datagram(reinterpret_cast<const char*>(host.receivedData), host.receivedDataLength);
  const ENetAddress& sender = host.receivedAddress;
  if (isPing(datagram)) {
    if (pings_.of(sender.host).spend(now)) sendDatagram(host.socket, sender, answerPing(datagram, status_()));
    return false;
  }
  const std::optional<PeerId> claimed = peerOf(datagram);
  if (!claimed) return admitsStranger(host, now);
  const PeerId id = *claimed;
  if (id >= peers_.size() || !isSame(host.peers[id].address, sender)) return false;
  try {
    require(peers_[id].commands.spend(now, std::max(countCommands(datagram), 1)), Parting::flooding);
    return true;
  } catch (const Breach& breach) {
    if (host.peers[id].state == ENET_PEER_STATE_CONNECTED) offenders.emplace_back(id, breach.parting);
    return false;
  }
}

bool Gate::admitsStranger(const ENetHost& host, Time now) {
  if (host.receivedDataLength != sizeof(ENetProtocolHeader) + sizeof(ENetProtocolConnect)) return false;
  int arriving = 0;
  for (const ENetPeer& peer : std::span(host.peers, host.peerCount)) {
    if (peer.state == ENET_PEER_STATE_DISCONNECTED || peer.address.host != host.receivedAddress.host) {
      continue;
    }
    if (peer.address.port == host.receivedAddress.port) return false;
    arriving += peers_[peer.incomingPeerID].isAdmitted ? 0 : 1;
  }
  return arriving < mostArrivingFromOneAddress && connections_.of(host.receivedAddress.host).spend(now);
}

void Gate::noteConnected(PeerId peer) { peers_[peer] = {}; }

void Gate::noteSent(PeerId peer, std::size_t bytes) {
  peers_[peer].commands.refund(1 + static_cast<int>(bytes / ENET_PROTOCOL_MINIMUM_MTU));
}

}  // namespace xge::net
