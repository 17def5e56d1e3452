#include "network.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <malloc.h>

#include <algorithm>
#include <thread>

#include "net/match.hpp"
#include "net/prediction.hpp"
#include "net/room.hpp"
#include "program.hpp"
#include "timing.hpp"

namespace xge::bench {
namespace {

using namespace std::chrono_literals;
using test::Room;
using test::Visitor;
using Hand = std::function<std::vector<Input>()>;

struct Entry {
  std::string_view name, file;
  std::vector<std::string_view> menuKeys;  ///< The last one also begins again.
  std::vector<std::string_view> menus;
};

const Entry pong{"Pong", "../games/pong.xml", {"space"}, {"title", "leftwins", "rightwins"}};
const Entry party{"eight seats", "../tests/net/party.xml"};
const Entry arena{
    "Arena", "../games/arena.xml", {"down", "down", "right", "enter"}, {"title", "lost", "won"}};

/// Restless in play. In a menu, the first seat taps a key each second and the others keep still.
Hand handFor(const Entry& entry, const Game& game, const World& world, std::uint8_t seat) {
  return [&, seat, restless = test::restlessHand(game, seat),
          next = std::size_t{}]() mutable -> std::vector<Input> {
    if (std::ranges::count(entry.menus, game.states()[world.state()].name) == 0) return restless();
    if (seat != 1 || world.frame() % 60 != 0) return {};
    const Control key = findControl(entry.menuKeys[std::min(next++, entry.menuKeys.size() - 1)]).value();
    return {press(key), release(key)};
  };
}

void takeHand(const Entry& entry, Visitor& player) {
  if (!player.error.empty()) throw Error(player.error);
  player.hand = handFor(entry, player->game(), player->world(), player->seat());
}

void fillSeats(const Entry& entry, Room& room) {
  for (const SeatInfo& seat : room.game.seats()) takeHand(entry, room.joinAs(seat.name));
}

void requireHashes(Room& room) {
  room.finish();
  for (Visitor& visitor : room.visitors) {
    if (visitor->hasEnded() && visitor->connection().repairs == 0) continue;
    throw Error(fmt::format("{} went astray by frame {}, with {} repairs: {}\n{}", visitor->name(),
                            visitor->confirmed().frame(), visitor->connection().repairs, visitor.error,
                            room.log));
  }
}

void printTraffic(const Entry& entry) {
  Room room(inBenchFolder(entry.file), {}, test::storm);
  const net::Time start = room.now();
  Visitor& watcher = room.join({.watches = true});
  fmt::print("| {} | {:.0f} KB, {:.1f} s ", entry.name,
             static_cast<double>(watcher->connection().bytesReceived) / 1e3,
             std::chrono::duration<double>(room.now() - start).count());
  fillSeats(entry, room);
  room.run(10s);
  Visitor& player = room.visitors.back();
  const std::array before{player->connection(), watcher->connection()};
  constexpr std::chrono::seconds length = 2min;
  room.run(length);
  const std::array after{player->connection(), watcher->connection()};
  const auto rate = [&](std::uint64_t count) { return static_cast<double>(count) / length.count(); };
  for (const std::size_t each : {0U, 1U}) {
    fmt::print("| {:.2f} + {:.2f} ", rate(after[each].bytesReceived - before[each].bytesReceived) / 1e3,
               rate(after[each].bytesSent - before[each].bytesSent) / 1e3);
  }
  fmt::print("| {:.1f} |\n", rate(after[0].rollbacks - before[0].rollbacks));
  requireHashes(room);
}

/// A client keeps 15 frames ahead, and hears of each frame alone. Only those that it guessed wrong are timed.
void printRollbacks(const Entry& entry) {
  const Game game = loaded(loadGame(inBenchFolder(entry.file)));
  net::Match match(game, 1);
  net::Prediction prediction(match.world(), 0, 0, 0, 60);
  const std::array hands{handFor(entry, game, match.world(), 1), handFor(entry, game, match.world(), 2)};
  std::vector<double> times;
  while (times.size() < 5000) {
    for (const std::uint8_t seat : std::array<std::uint8_t, 2>{1, 2}) {
      net::Keys keys{.first = match.keysHeard(seat)};
      for (const Input& key : hands[seat - 1U]()) {
        keys.keys.push_back({0, key.control, static_cast<std::uint16_t>(key.value)});
      }
      match.hear(seat, keys);
    }
    match.step();
    prediction.hear(match.log().framesAfter(prediction.heardFrame()));
    const std::uint64_t before = prediction.rollbacks();
    const net::Time start = net::timeNow();
    prediction.showFrame(match.log().frame() + 15);
    const std::chrono::duration<double, std::milli> taken = net::timeNow() - start;
    if (prediction.rollbacks() > before) times.push_back(taken.count());
  }
  std::ranges::sort(times);
  fmt::print("| {} | {:.4f} | {:.4f} |\n", entry.name, median(times), times[times.size() * 99 / 100]);
}

/// The real program, on the real clock.
void printLoad(const Entry& entry, std::size_t players, const std::string& empty = "nobody") {
  constexpr std::size_t clients = 64;
  const net::Address address = net::Socket({.port = 0}).address();
  Program server({"serve", inBenchFolder(entry.file).string(), "--port", std::to_string(address.port),
                  "--frames", "1800", "--empty", empty});
  net::ping(address, net::defaultPatience);
  std::list<Visitor> visitors;
  while (visitors.empty() || !std::ranges::all_of(visitors, [](Visitor& each) { return each->hasEnded(); })) {
    if (visitors.size() < clients && (visitors.empty() || visitors.back()->hasJoined())) {
      const net::Client::Options options{.server = address, .watches = visitors.size() >= players};
      visitors.emplace_back().client.emplace(options);
    }
    for (Visitor& visitor : visitors) {
      visitor.update(net::timeNow());
      if (!visitor.error.empty()) throw Error(visitor.error);
      if (visitor->seat() != 0 && visitor->hasJoined() && !visitor.hand) takeHand(entry, visitor);
    }
    std::this_thread::sleep_for(1ms);
  }
  const double seconds = server.secondsSinceLaunch();
  fmt::print("| {} | {} | {} | {} | {:.1f}% |\n", entry.name, players, clients - players, empty,
             100 * server.finish() / seconds);
}

void printMemory(const Entry& entry) {
  Room room(inBenchFolder(entry.file), {}, test::storm);
  fillSeats(entry, room);
  room.join({.watches = true});
  std::vector<double> megabytes;
  for (const net::Time length : {1min, 14min, 15min, 15min, 15min}) {
    room.run(length);
    const struct mallinfo2 heap = mallinfo2();
    megabytes.push_back(static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6);
  }
  requireHashes(room);
  fmt::print("| {} | {:.2f} |\n", entry.name, fmt::join(megabytes, " | "));
}

}  // namespace

void timeNetwork() {
  fmt::print(
      "| game | joining | a player, KB/s in + out | a watcher | rollbacks a second "
      "|\n|---|---|---|---|---|\n");
  for (const Entry& entry : {pong, arena, party}) printTraffic(entry);
  fmt::print("\n| 15 frames rolled back, ms | median | 99th percentile |\n|---|---|---|\n");
  for (const Entry& entry : {pong, arena, party}) printRollbacks(entry);
  fmt::print("\n| server | players | watchers | empty seats | share of a core |\n|---|---|---|---|---|\n");
  printLoad(party, 8);
  printLoad(arena, 2);
  printLoad(arena, 1, "machine");
  fmt::print("\n| heap, MB | 1 min | 15 | 30 | 45 | 60 |\n|---|---|---|---|---|---|\n");
  printMemory(arena);
}

}  // namespace xge::bench
