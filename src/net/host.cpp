#include "net/host.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <span>
#include <system_error>

#include "net/gate.hpp"
#include "net/limits.hpp"

namespace xge::net {
namespace {

constexpr std::size_t lanes = 2;
/// Those who are coming and going need places too.
constexpr std::size_t serverPeers = 2 * limits::guests;
constexpr std::size_t largestPacket = 4 * limits::pieceBytes;
constexpr std::uint64_t headerBytes = 28;
/// ENet's own choice is too large for some tunnels.
constexpr enet_uint32 largestDatagram = 1200;

struct HostCloser {
  void operator()(ENetHost* host) const { enet_host_destroy(host); }
};

}  // namespace

struct Host::Parts {
  Parts(const ENetAddress* address, std::size_t peers, Time wait)
      : patience(static_cast<enet_uint32>(std::chrono::ceil<std::chrono::milliseconds>(wait).count())),
        backlogs(peers),
        host(enet_host_create(address, peers, lanes, 0, 0)) {
    if (!host) return;
    host->mtu = largestDatagram;
    for (ENetPeer& peer : std::span(host->peers, peers)) peer.mtu = largestDatagram;
    host->maximumPacketSize = largestPacket;
    host->maximumWaitingData = address != nullptr ? largestPacket : 16 * largestPacket;
  }

  void greet(ENetPeer& peer) {
    enet_peer_timeout(&peer, 0, patience, patience);
    // ENet would drop quick packets whenever the round trip wavers, and ours are small and all needed.
    enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                 0);
    if (gate) gate->noteConnected(peer.incomingPeerID);
  }

  void forEachUnanswered(const auto& visit) {
    for (ENetPeer& peer : std::span(host->peers, host->peerCount)) {
      ENetList* const list = &peer.sentReliableCommands;
      for (auto* each = enet_list_begin(list); each != enet_list_end(list); each = each->next) {
        visit(peer, *reinterpret_cast<ENetOutgoingCommand*>(each));
      }
    }
  }

  /// ENet doubles its wait each time that a packet is lost, so six losses in a row would pass for silence.
  /// With one datagram in ten lost, that happens to each client every hour or two.
  void limitBackoff() {
    forEachUnanswered([&](ENetPeer& peer, ENetOutgoingCommand& command) {
      const enet_uint32 longest =
          std::max(patience / 32, peer.roundTripTime + 4 * peer.roundTripTimeVariance);
      if (command.roundTripTimeout <= longest) return;
      command.roundTripTimeout = longest;
      peer.nextTimeout = host->serviceTime;
    });
  }

  /// ENet looks for timeouts before it reads the answers that have come.
  void excuseStall() {
    forEachUnanswered([](ENetPeer& peer, ENetOutgoingCommand& command) {
      command.sentTime = enet_time_get();
      peer.earliestTimeout = 0;
    });
  }

  /// ENet's counters would wrap round.
  void countTraffic() {
    sent += std::exchange(host->totalSentData, 0) + headerBytes * std::exchange(host->totalSentPackets, 0);
    received += std::exchange(host->totalReceivedData, 0) +
                headerBytes * std::exchange(host->totalReceivedPackets, 0);
  }

  /// ENet gives its hook no pointer of ours.
  static inline thread_local Parts* serviced = nullptr;
  static int ENET_CALLBACK intercept(ENetHost* host, ENetEvent* /*event*/) {
    return serviced->gate->admits(*host, serviced->now) ? 0 : 1;
  }

  enet_uint32 patience;
  std::vector<std::size_t> backlogs;  ///< Packets point into it, so it outlives the host.
  std::unique_ptr<ENetHost, HostCloser> host;
  std::unique_ptr<Gate> gate;
  Time now{};
  std::uint64_t sent = 0, received = 0;
};

Host::Host(const Address& address, Time patience, std::function<Status()> status) {
  const ENetAddress resolved = resolve(address);
  parts_ = std::make_unique<Parts>(&resolved, serverPeers, patience);
  if (!parts_->host) {
    throw Error(
        fmt::format("cannot listen on {}: {}", toText(address), std::generic_category().message(errno)));
  }
  parts_->gate = std::make_unique<Gate>(serverPeers, std::move(status));
  parts_->host->intercept = Parts::intercept;
}

Host::Host(const Address& server, Time patience) {
  const ENetAddress resolved = resolve(server);
  parts_ = std::make_unique<Parts>(nullptr, 1, patience);
  if (!parts_->host || enet_host_connect(parts_->host.get(), &resolved, lanes, 0) == nullptr) {
    throw Error(fmt::format("cannot open a socket: {}", std::generic_category().message(errno)));
  }
}

Host::~Host() {
  const Parting why = parts_->gate ? Parting::closed : Parting::left;
  for (ENetPeer& peer : std::span(parts_->host->peers, parts_->host->peerCount)) {
    enet_peer_disconnect_now(&peer, static_cast<enet_uint32>(why));
  }
}

std::optional<HostEvent> Host::next(Time now) {
  using Kind = HostEvent::Kind;
  if (parts_->gate && !parts_->gate->offenders.empty()) {
    const auto [peer, why] = parts_->gate->offenders.front();
    std::erase_if(parts_->gate->offenders,
                  [offender = peer](const auto& each) { return each.first == offender; });
    part(peer, why);
    return HostEvent{.kind = Kind::parted, .peer = peer, .parting = why};
  }
  Parts::serviced = parts_.get();
  if (now - std::exchange(parts_->now, now) >= shortestStall) parts_->excuseStall();
  ENetEvent event{};
  // An error here is one datagram that was too long to read or could not be sent.
  const bool hasEvent = enet_host_service(parts_->host.get(), &event, 0) > 0;
  parts_->countTraffic();
  if (!hasEvent) {
    parts_->limitBackoff();
    return std::nullopt;
  }
  const PeerId peer = event.peer->incomingPeerID;
  if (event.type == ENET_EVENT_TYPE_CONNECT) {
    parts_->greet(*event.peer);
    return HostEvent{.kind = Kind::connected, .peer = peer};
  }
  if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
    if (parts_->gate) parts_->gate->noteParted(peer);
    const auto why = static_cast<Parting>(std::min(event.data, static_cast<enet_uint32>(Parting::unknown)));
    return HostEvent{.kind = Kind::parted, .peer = peer, .parting = why};
  }
  const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(event.packet, enet_packet_destroy);
  return HostEvent{Kind::packet, peer, static_cast<Lane>(event.channelID),
                   std::string(packet->data, packet->data + packet->dataLength)};
}

void Host::wait(Time longest) { waitForDatagram(parts_->host->socket, longest); }

void Host::send(PeerId peer, Lane lane, std::string_view bytes) {
  ENetPacket* const packet = enet_packet_create(
      bytes.data(), bytes.size(),
      lane == Lane::sure ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
  if (packet == nullptr) throw std::bad_alloc();
  if (lane == Lane::sure) {
    parts_->backlogs[peer] += bytes.size();
    packet->userData = &parts_->backlogs[peer];
    packet->freeCallback = [](ENetPacket* done) {
      *static_cast<std::size_t*>(done->userData) -= done->dataLength;
    };
    if (parts_->gate) parts_->gate->noteSent(peer, bytes.size());
  }
  // It fails for a peer that is going, and `next` will say so.
  if (enet_peer_send(&parts_->host->peers[peer], static_cast<enet_uint8>(lane), packet) != 0) {
    enet_packet_destroy(packet);
  }
}

void Host::flush() { enet_host_flush(parts_->host.get()); }

std::size_t Host::backlog(PeerId peer) const { return parts_->backlogs[peer]; }

void Host::admit(PeerId peer) { parts_->gate->noteAdmitted(peer); }

void Host::part(PeerId peer, Parting why) {
  if (parts_->gate) parts_->gate->noteParted(peer);
  ENetPeer& parting = parts_->host->peers[peer];
  // One that is gone would never acknowledge it, and would keep its place for as long again.
  const bool isGone = why == Parting::silence || why == Parting::left || why == Parting::replaced;
  (isGone ? enet_peer_disconnect_now : enet_peer_disconnect)(&parting, static_cast<enet_uint32>(why));
}

Address Host::address() const { return inNumbers(parts_->host->address); }

Address Host::addressOf(PeerId peer) const { return inNumbers(parts_->host->peers[peer].address); }

std::uint32_t Host::machineOf(PeerId peer) const { return parts_->host->peers[peer].address.host; }

Time Host::roundTrip(PeerId peer) const {
  return std::chrono::milliseconds(parts_->host->peers[peer].roundTripTime);
}

std::uint64_t Host::bytesSent() const { return parts_->sent; }

std::uint64_t Host::bytesReceived() const { return parts_->received; }

}  // namespace xge::net
