#include "net/match.hpp"

#include <algorithm>
#include <utility>

#include "net/due_keys.hpp"
#include "net/parting.hpp"

namespace xge::net {

Match::Match(const Game& game, std::uint64_t seed, std::optional<Time> thinkingTime)
    : world_(game.start(seed)),
      stepper_(world_),
      log_(static_cast<std::uint64_t>(game.window().framesPerSecond()) * limits::rememberedSeconds),
      framesPerCheck_(static_cast<std::uint64_t>(std::max(game.window().framesPerSecond() / 2, 1))),
      seats_(seatNamesOf(game).size()),
      standIns_(seats_.size()) {
  if (!thinkingTime) return;
  thinkingTime_ = *thinkingTime / std::max<std::ptrdiff_t>(std::ssize(seats_) / 2, 1);
  standIns_ = standInsFor(game, world_);
  if (std::ranges::none_of(standIns_, [](const auto& each) { return each.has_value(); })) {
    throw Error("a machine can hold a seat only if the game gives that seat an <agent> with a <reward>");
  }
}

void Match::handOver(std::uint8_t seat, bool toPlayer) {
  Seat& place = seats_[seat - 1U];
  place = {.hasPlayer = toPlayer, .down = place.down, .toRelease = place.down};
  if (standIns_[seat - 1U]) standIns_[seat - 1U]->rest();
}

void Match::hear(std::uint8_t seat, const Keys& keys) {
  std::deque<Key>& waiting = seats_[seat - 1U].waiting;
  const std::uint64_t heard = keysHeard(seat);
  require(keys.first <= heard);
  for (std::uint64_t index = heard - keys.first; index < keys.keys.size(); ++index) {
    require(waiting.size() < limits::keysWaiting, Parting::flooding);
    waiting.push_back(keys.keys[index]);
  }
}

void Match::gatherKeys(std::uint8_t number) {
  Seat& seat = seats_[number - 1U];
  const std::uint64_t frame = log_.frame() + 1;
  const auto add = [&](Control control, std::uint16_t value, bool isByServer) {
    keys_.push_back({{frame, control, value}, number, isByServer});
    if (value == 0) seat.down.erase(control);
    if (value != 0 && !isPointer(control)) seat.down.insert(control);
  };
  for (const Control control : std::exchange(seat.toRelease, {})) add(control, 0, true);
  for (std::size_t due = countDue(seat.waiting, 0, frame); due > 0; --due) {
    add(seat.waiting.front().control, seat.waiting.front().value, false);
    seat.waiting.pop_front();
    ++seat.played;
  }
  if (seat.hasPlayer || !standIns_[number - 1U]) return;
  inputs_.clear();
  standIns_[number - 1U]->play(world_, thinkingTime_, inputs_);
  for (const Input& input : inputs_) add(input.control, input.value != 0 ? 1 : 0, true);
}

std::span<const Input> Match::step() {
  keys_.clear();
  for (std::size_t seat = 1; seat <= seats_.size(); ++seat) gatherKeys(static_cast<std::uint8_t>(seat));
  inputs_.resize(keys_.size());
  std::ranges::transform(keys_, inputs_.begin(), inputOf);
  stepper_.step(world_, inputs_);
  log_.addFrame(keys_);
  if (log_.frame() % framesPerCheck_ == 0) log_.addCheck(world_.hash());
  return inputs_;
}

}  // namespace xge::net
