#pragma once

#include <utility>

#include "net/guest.hpp"
#include "net/match.hpp"
#include "net/seating.hpp"

namespace xge::net {

/// Lets guests in, gives them names and seats, passes on their chat, and sees them out.
class Lobby {
public:
  Lobby(Host& host, Match& match, const Game& game, Parcel bundle, std::string password, Time patience);

  Guests guests;

  /// Gives a guest's request if it is for the match. Throws `Breach`.
  std::optional<Request> hear(Guest& guest, const HostEvent& packet, Time now);
  /// Admits those who wait, and drops those who have been silent or slow.
  void update(Time now);

  /// Forgets a guest whose connection has ended.
  void forget(PeerId peer, Parting why, Time now);
  void drop(PeerId peer, Parting why, Time now);

  /// Tells the guests too, if it has changed.
  void setAwaited(std::uint32_t players);
  Roster roster() const;

  std::vector<Notice> takeNotices() { return std::exchange(notices_, {}); }

private:
  void hearGreeting(Guest& guest, std::string_view packet);
  void hearProof(Guest& guest, const HostEvent& packet, Time now);
  bool findName(Guest& guest, Time now);
  void admit(Guest& guest, Time now);
  void relay(Guest& speaker, const std::string& text, Time now);
  void tellAll(const Reply& message);
  void log(const Guest& guest, std::string_view news);

  Host& host_;
  Match& match_;
  Seating seating_;
  Parcel bundle_;
  std::string password_;
  Time patience_;
  Allowances guesses_{{5, std::chrono::seconds(10)}};
  Time updatedAt_{};
  std::uint32_t awaited_ = 0;
  bool rosterIsStale_ = false;
  Allowance rosters_{4, std::chrono::milliseconds(250)};
  std::vector<Notice> notices_;
};

}  // namespace xge::net
