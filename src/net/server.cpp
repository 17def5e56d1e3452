#include "xge/server.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/ticks.hpp"
#include "net/bundle.hpp"
#include "net/limits.hpp"
#include "net/lobby.hpp"
#include "xge/save.hpp"

namespace xge::net {
namespace {

using namespace std::chrono_literals;
using Stage = Guest::Stage;

/// So that a flood cannot keep the frames waiting.
constexpr int mostEvents = 1024;
/// A match that has ended waits no longer for a client, however patient it was in play.
constexpr Time silenceAtClosing = 3s;

Parcel packBundle(Bundle bundle) {
  requireSendable(bundle);
  return pack(std::move(bundle));
}

}  // namespace

class Server::Parts {
public:
  Parts(const Game& played, Bundle bundle, Options given)
      : game(played),
        options(std::move(given)),
        match(game, options.seed, options.hasStandIns ? std::optional(options.thinkingTime) : std::nullopt),
        host(options.address, options.patience, [this] { return status(); }),
        lobby(host, match, game, packBundle(std::move(bundle)), options.password, options.patience) {
    if (const std::size_t seats = seatNamesOf(game).size(); options.players > seats) {
      throw Error(
          fmt::format("cannot wait for {} players, as the game has room for {}", options.players, seats));
    }
    lobby.setAwaited(static_cast<std::uint32_t>(options.players));
  }

  void update(Time now) {
    receive(now);
    lobby.update(now);
    if (!ticks_) beginIfReady(now);
    play(now);
    if (isEnding) close(now);
    sendWorlds(now);
    for (auto& [peer, guest] : lobby.guests) send(guest, now);
    host.flush();
  }

  Time nextFrameAt() const { return ticks_ && !isEnding ? ticks_->next() : Time::max(); }

  Game game;
  Options options;
  Match match;
  Host host;
  Lobby lobby;
  bool isEnding = false;
  bool isClosed = false;

private:
  Status status() const {
    Status status{
        std::string(engineVersion()), game.window().title,       game.states()[match.world().state()].name,
        match.log().frame(),          !options.password.empty(), lobby.roster()};
    if (!status.needsPassword) return status;
    for (Place& place : status.roster.places) place.player.clear();
    return status;
  }

  void receive(Time now) {
    for (int left = mostEvents; left > 0; --left) {
      const std::optional<HostEvent> event = host.next(now);
      if (!event) return;
      if (event->kind == HostEvent::Kind::parted) {
        lobby.forget(event->peer, event->parting, now);
      } else if (event->kind == HostEvent::Kind::connected) {
        lobby.guests.try_emplace(event->peer, host, event->peer, now);
      } else if (const auto guest = lobby.guests.find(event->peer); guest != lobby.guests.end()) {
        hear(guest->second, *event, now);
      }
    }
  }

  void hear(Guest& guest, const HostEvent& packet, Time now) {
    try {
      const std::optional<Request> request = lobby.hear(guest, packet, now);
      if (!request) return;
      const auto* const keys = std::get_if<Keys>(&*request);
      if (keys == nullptr) {
        guest.wantsWorld = true;
        return;
      }
      require(guest.stage == Stage::playing && (guest.seat != 0 || keys->keys.empty()));
      guest.hasWorld = true;
      guest.feed.hear(*keys, match.log());
      if (guest.seat != 0) match.hear(guest.seat, *keys);
    } catch (const Breach& breach) {
      lobby.drop(guest.id, breach.parting, now);
    }
  }

  void beginIfReady(Time now) {
    const auto ready = static_cast<std::uint64_t>(std::ranges::count_if(
        lobby.guests, [](const auto& each) { return each.second.seat != 0 && each.second.hasWorld; }));
    lobby.setAwaited(static_cast<std::uint32_t>(options.players - std::min(ready, options.players)));
    if (ready >= options.players) ticks_.emplace(game.window().framesPerSecond(), now);
  }

  void play(Time now) {
    for (int due = ticks_ ? ticks_->takeDue(now) : 0; due > 0 && !isEnding; --due) {
      const std::span<const Input> inputs = match.step();
      if (options.onFrame) options.onFrame(inputs);
      isEnding = match.world().halted() || match.log().frame() == options.frames;
    }
  }

  void close(Time now) {
    std::vector<PeerId> tooLate;
    for (const auto& [peer, guest] : lobby.guests) {
      if (guest.stage != Stage::playing) tooLate.push_back(peer);
    }
    for (const PeerId peer : tooLate) lobby.drop(peer, Parting::closed, now);
    if (!endedAt_) {
      endedAt_ = now;
      const End end{match.check()};
      for (auto& [peer, guest] : lobby.guests) guest.link.reply(Lane::sure, end);
    }
    const auto seemsGone = [&](const auto& each) { return now - each.second.heardAt >= silenceAtClosing; };
    isClosed = std::ranges::all_of(lobby.guests, seemsGone) || now - *endedAt_ >= options.patience;
  }

  /// One save serves all who want it, and saves get no more than a tenth of the time.
  void sendWorlds(Time now) {
    if (now < nextWorldAt_ || match.world().halted()) return;
    std::vector<Guest*> waiting;
    for (auto& [peer, guest] : lobby.guests) {
      const bool needsOne = guest.wantsWorld || (guest.hasWorld && guest.feed.isLeftBehind(match.log()));
      if (needsOne && guest.outbox.isEmpty() && guest.worlds.spend(now)) waiting.push_back(&guest);
    }
    if (waiting.empty()) return;
    const Time started = timeNow();
    try {
      const Parcel world = pack(FreshWorld{match.check(), saveText(match.world())});
      for (Guest* const guest : waiting) sendWorld(*guest, world);
    } catch (const Error&) {
      for (Guest* const guest : waiting) lobby.drop(guest->id, Parting::largeWorld, now);
    }
    nextWorldAt_ = now + (timeNow() - started) * 10;
  }

  void sendWorld(Guest& guest, const Parcel& world) {
    guest.link.reply(Lane::sure, KeysPlayed{guest.seat == 0 ? 0 : match.keysPlayed(guest.seat)});
    guest.outbox.add(world);
    guest.feed.startAfter(match.log().frame());
    guest.wantsWorld = false;
    guest.stage = Stage::playing;
  }

  void send(Guest& guest, Time now) {
    while (!guest.outbox.isEmpty() && host.backlog(guest.id) < 8 * limits::pieceBytes) {
      guest.link.reply(Lane::sure, guest.outbox.take());
    }
    if (!guest.hasWorld) return;
    std::optional<Frames> frames = guest.feed.takeDue(match.log(), guest.seat != 0, now);
    if (!frames) return;
    if (guest.seat != 0) frames->keysHeard = match.keysHeard(guest.seat);
    guest.link.reply(Lane::quick, std::move(*frames));
  }

  std::optional<Ticks> ticks_;
  std::optional<Time> endedAt_;
  Time nextWorldAt_{};
};

Server::Server(const Game& game, Bundle bundle, Options options)
    : parts_(std::make_unique<Parts>(game, std::move(bundle), std::move(options))) {}

Server::~Server() = default;

Address Server::address() const { return parts_->host.address(); }

bool Server::isOnLoopback() const { return address().host.starts_with("127."); }

void Server::update(Time now) { parts_->update(now); }

void Server::wait(Time now) { parts_->host.wait(std::min(parts_->nextFrameAt(), now + 20ms) - now); }

void Server::end() { parts_->isEnding = true; }

bool Server::hasEnded() const { return parts_->isEnding; }

bool Server::isClosed() const { return parts_->isClosed; }

const World& Server::world() const { return parts_->match.world(); }

std::vector<Notice> Server::takeNotices() { return parts_->lobby.takeNotices(); }

std::vector<Diagnostic> Server::takeFaults() { return parts_->match.takeFaults(); }

}  // namespace xge::net
