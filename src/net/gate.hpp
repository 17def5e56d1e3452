#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "net/allowance.hpp"
#include "net/host.hpp"
#include "net/sockets.hpp"

namespace xge::net {

/// Looks at each datagram that comes to a server before ENet does, since ENet would spend memory and time on
/// it and never say whose it was.
class Gate {
public:
  Gate(std::size_t peers, std::function<Status()> status);

  /// Whether ENet may have the datagram that the host has just received.
  bool admits(ENetHost& host, Time now);

  void noteConnected(PeerId peer);
  /// It no longer counts among the few that an address may have on their way in.
  void noteAdmitted(PeerId peer) { peers_[peer].isAdmitted = true; }
  void noteParted(PeerId peer) { peers_[peer].isAdmitted = false; }
  /// The peer may send that much more, to acknowledge these.
  void noteSent(PeerId peer, std::size_t bytes);

  /// Those that have earned the end of their connections.
  std::vector<std::pair<PeerId, Parting>> offenders;

private:
  struct Peer {
    Allowance commands{1500, std::chrono::milliseconds(3)};
    bool isAdmitted = false;
  };

  bool admitsStranger(const ENetHost& host, Time now);

  std::vector<Peer> peers_;
  std::function<Status()> status_;
  Allowances connections_{{256, std::chrono::milliseconds(100)}};
  Allowances pings_{{32, std::chrono::milliseconds(20)}};
};

}  // namespace xge::net
