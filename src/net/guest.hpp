#pragma once

#include <map>

#include "net/allowance.hpp"
#include "net/feed.hpp"
#include "net/link.hpp"
#include "net/parcel.hpp"

namespace xge::net {

/// All that a server knows of one client.
struct Guest {
  enum class Stage : std::uint8_t {
    greeting,
    refused,  ///< For its version, which it has been told.
    proving,  ///< Its next message shows whether it has the password.
    naming,   ///< Another has its name, and may turn out to be gone.
    loading,
    playing  ///< Or watching; it has been sent a world.
  };

  Guest(Host& host, PeerId peer, Time now)
      : id(peer), from(toText(host.addressOf(peer))), link(host, peer), since(now), heardAt(now) {}

  bool isAdmitted() const { return stage >= Stage::loading; }

  PeerId id;
  std::string from;
  Link link;
  Stage stage = Stage::greeting;
  Time since;  ///< When its stage began.
  Time heardAt;
  Join join;
  std::uint8_t seat = 0;
  Outbox outbox;
  Feed feed;
  bool wantsWorld = false;
  bool hasWorld = false;  ///< It has shown that the first has come.
  Allowance worlds{2, std::chrono::seconds(2)};
  Allowance lines{8, std::chrono::seconds(1)};
};

using Guests = std::map<PeerId, Guest>;

}  // namespace xge::net
