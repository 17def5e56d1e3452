#include "net/room.hpp"

#include <set>
#include <utility>

namespace xge::test {
namespace {

constexpr net::Time tick = 4ms;
/// For what goes by the real clock, so that nothing depends on this machine's speed.
constexpr net::Time unhurried = 1h;

void setEnetClock(net::Time now) { enet_time_set(static_cast<enet_uint32>(now / 1ms)); }

Game bundled(const std::filesystem::path& file, Bundle& bundle) {
  LoadResult loaded = loadAndBundle(file, bundle);
  if (!loaded.game) throw Error(loaded.diagnostics);
  return std::move(*loaded.game);
}

net::Server::Options forRoom(net::Server::Options options) {
  options.address.port = 0;
  options.thinkingTime = unhurried;
  return options;
}

}  // namespace

FastClock::FastClock() { setEnetClock(now_); }

void FastClock::run(net::Time length) {
  runUntil([] { return false; }, length);
}

bool FastClock::runUntil(const std::function<bool()>& holds, net::Time longest) {
  for (const net::Time end = now_ + longest; !holds(); now_ += tick) {
    if (now_ >= end) return false;
    for (const std::function<void()>& job : jobs) {
      setEnetClock(now_);
      job();
    }
  }
  return true;
}

void Visitor::update(net::Time now) {
  if (!client || isFrozen || !error.empty()) return;
  const auto nextKeys = [&] {
    std::vector<Input> next = hand ? hand() : std::vector<Input>();
    for (const Input& key : std::exchange(keys, {})) next.push_back(key);
    return next;
  };
  try {
    client->update(now, {.nextKeys = nextKeys});
  } catch (const Error& failure) {
    error = failure.what();
  }
  for (const net::Notice& notice : client->takeNotices()) {
    heard.push_back(notice.speaker + ": " + notice.text);
  }
  if (client->hasJoined()) sounds += client->takeSounds().size();
}

std::function<std::vector<Input>()> restlessHand(const Game& game, std::uint8_t seat) {
  std::vector<Control> keys;
  if (game.seats().empty()) {
    for (const StateInfo& state : game.states()) {
      for (const KeyInfo& key : state.keys) keys.push_back(key.control);
    }
  } else {
    for (const SeatInfo::Key& key : game.seats()[seat - 1U].keys) keys.push_back(key.control);
  }
  return [keys, down = std::set<Control>(), random = std::mt19937(seat)]() mutable -> std::vector<Input> {
    if (keys.empty() || random() % 10 != 0) return {};
    if (down.size() > random() % 2) return {release(down.extract(down.begin()).value())};
    const Control key = keys[random() % keys.size()];
    down.insert(key);
    return {press(key)};
  };
}

Room::Room(const std::filesystem::path& file, net::Server::Options options, Weather weather)
    : game(bundled(file, bundle)),
      server(game, bundle, forRoom(std::move(options))),
      relay(server.address(), weather) {
  jobs.emplace_back([this] {
    relay.pump(now());
    server.update(now());
    for (const net::Notice& notice : server.takeNotices()) log += notice.text + "\n";
    relay.pump(now());
  });
}

Visitor& Room::join(net::Client::Options options) {
  options.server = relay.address();
  if (options.longestRollback > 0s) options.longestRollback = unhurried;
  Visitor& visitor = visitors.emplace_back();
  visitor.client.emplace(options);
  jobs.emplace_back([this, &visitor] { visitor.update(now()); });
  runUntil([&] { return visitor->hasJoined() || !visitor.error.empty(); });
  return visitor;
}

bool Room::finish() {
  server.end();
  return runUntil([&] { return server.isClosed(); });
}

}  // namespace xge::test
