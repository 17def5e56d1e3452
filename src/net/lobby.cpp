#include "net/lobby.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "net/limits.hpp"

namespace xge::net {
namespace {

using namespace std::chrono_literals;
using Stage = Guest::Stage;

/// A player who has been silent so long gives way to a newcomer of the same name.
constexpr Time timeToReplace = 2s;
constexpr Time longestLoading = 10min;

}  // namespace

Lobby::Lobby(Host& host, Match& match, const Game& game, Parcel bundle, std::string password, Time patience)
    : host_(host),
      match_(match),
      seating_(seatNamesOf(game)),
      bundle_(std::move(bundle)),
      password_(std::move(password)),
      patience_(patience) {}

std::optional<Request> Lobby::hear(Guest& guest, const HostEvent& packet, Time now) {
  guest.heardAt = now;
  require(guest.stage != Stage::refused, Parting::version);
  if (guest.stage == Stage::greeting) {
    hearGreeting(guest, packet.bytes);
  } else if (guest.stage == Stage::proving) {
    hearProof(guest, packet, now);
  } else {
    auto request = decode<Request>(guest.link.open(packet));
    require(!std::holds_alternative<Leave>(request), Parting::left);
    require(guest.isAdmitted() && !std::holds_alternative<Join>(request));
    const auto* const say = std::get_if<Say>(&request);
    if (say == nullptr) return request;
    relay(guest, say->text, now);
  }
  return std::nullopt;
}

void Lobby::hearGreeting(Guest& guest, std::string_view packet) {
  const Greeting theirs = guest.link.answer(packet, password_);
  guest.stage = isCompatible(theirs) ? Stage::proving : Stage::refused;
  if (isCompatible(theirs)) return;
  log(guest, fmt::format("was refused: it has {}, and this is {}", versionOf(theirs), ownVersion()));
}

void Lobby::hearProof(Guest& guest, const HostEvent& packet, Time now) {
  Allowance& guesses = guesses_.of(host_.machineOf(guest.id));
  require(guesses.has(now), Parting::guesses);
  std::string proof;
  try {
    proof = guest.link.open(packet);
  } catch (const Breach&) {
    if (password_.empty()) throw;
    guesses.spend(now);
    throw Breach(Parting::password);
  }
  auto request = decode<Request>(proof);
  require(std::holds_alternative<Join>(request));
  guest.join = std::get<Join>(std::move(request));
  guest.stage = Stage::naming;
  guest.since = now;
}

void Lobby::update(Time now) {
  if (now - std::exchange(updatedAt_, now) >= shortestStall) {
    for (auto& [peer, guest] : guests) guest.heardAt = guest.since = now;
  }
  for (auto next = guests.begin(); next != guests.end();) {
    Guest& guest = next->second;
    const PeerId peer = guest.id;
    try {
      if (guest.stage == Stage::naming) {
        if (findName(guest, now)) admit(guest, now);
      } else if (guest.hasWorld) {
        require(now - guest.heardAt < patience_, Parting::silence);
      } else {
        require(now - guest.since < (guest.isAdmitted() ? longestLoading : patience_), Parting::slow);
      }
    } catch (const Breach& breach) {
      drop(peer, breach.parting, now);
    }
    next = guests.upper_bound(peer);
  }
  if (rosterIsStale_ && rosters_.spend(now)) {
    rosterIsStale_ = false;
    tellAll(roster());
  }
}

bool Lobby::findName(Guest& guest, Time now) {
  for (int number = 1;; ++number) {
    const std::string name = number == 1 ? guest.join.name : fmt::format("{} {}", guest.join.name, number);
    const auto namesake = std::ranges::find_if(
        guests, [&](const auto& each) { return each.second.isAdmitted() && each.second.join.name == name; });
    if (namesake != guests.end()) {
      const Guest& other = namesake->second;
      if (!other.hasWorld || other.heardAt > guest.since) continue;
      if (now - other.heardAt < timeToReplace) return false;
      drop(other.id, Parting::replaced, now);
    }
    guest.join.name = name;
    return true;
  }
}

void Lobby::admit(Guest& guest, Time now) {
  const auto admitted =
      std::ranges::count_if(guests, [](const auto& each) { return each.second.isAdmitted(); });
  require(static_cast<std::size_t>(admitted) < limits::guests, Parting::full);
  guest.seat = seating_.take(guest.join, now);
  // Watchers leave room for every seat.
  require(guest.seat != 0 || roster().watchers + limits::seats < limits::guests, Parting::full);
  if (guest.seat != 0) {
    match_.handOver(guest.seat, true);
    tellAll(Notice{.text = guest.join.name + " has joined"});
  }
  guest.stage = Stage::loading;
  guest.since = now;
  host_.admit(guest.id);
  guest.link.reply(Lane::sure, Welcome{guest.join.name, guest.seat});
  guest.link.reply(Lane::sure, roster());
  guest.outbox.add(bundle_);
  rosterIsStale_ = true;
  log(guest, guest.seat == 0 ? "is watching" : "has taken seat " + inQuotes(seating_.nameOf(guest.seat)));
}

void Lobby::relay(Guest& speaker, const std::string& text, Time now) {
  if (!speaker.lines.spend(now)) {
    return speaker.link.reply(Lane::sure,
                              Notice{.text = "that line was not passed on; one a second is the most"});
  }
  notices_.push_back({speaker.join.name, text});
  tellAll(notices_.back());
}

void Lobby::drop(PeerId peer, Parting why, Time now) {
  forget(peer, why, now);
  host_.part(peer, why);
}

void Lobby::forget(PeerId peer, Parting why, Time now) {
  const auto gone = guests.extract(peer);
  if (gone.empty()) return;
  const Guest& guest = gone.mapped();
  const bool hasLeft = why == Parting::left;
  if (guest.stage != Stage::refused && (guest.isAdmitted() || !hasLeft)) {
    log(guest, hasLeft
                   ? "has left"
                   : fmt::format("was {}: {}", guest.isAdmitted() ? "dropped" : "refused", reasonFor(why)));
  }
  rosterIsStale_ |= guest.isAdmitted();
  if (guest.seat == 0) return;
  seating_.vacate(guest.seat, why == Parting::silence || why == Parting::replaced, now);
  match_.handOver(guest.seat, false);
  tellAll(Notice{.text = guest.join.name + (hasLeft ? " has left" : " has dropped out")});
}

void Lobby::setAwaited(std::uint32_t players) {
  rosterIsStale_ |= std::exchange(awaited_, players) != players;
}

Roster Lobby::roster() const {
  const auto watchers = std::ranges::count_if(
      guests, [](const auto& each) { return each.second.isAdmitted() && each.second.seat == 0; });
  return {seating_.places(updatedAt_), static_cast<std::uint32_t>(watchers), awaited_};
}

void Lobby::tellAll(const Reply& message) {
  // One that acknowledges slowly on purpose must not make the server hoard for it.
  constexpr std::size_t mostBacklog = 16 * limits::pieceBytes;
  for (auto& [peer, guest] : guests) {
    if (guest.isAdmitted() && host_.backlog(peer) < mostBacklog) guest.link.reply(Lane::sure, message);
  }
}

void Lobby::log(const Guest& guest, std::string_view news) {
  const std::string who = guest.join.name.empty() ? "a client" : inQuotes(guest.join.name);
  notices_.push_back({.text = fmt::format("{} at {} {}", who, guest.from, printable(news))});
}

}  // namespace xge::net
