#include "studio/session.hpp"

#include <algorithm>
#include <utility>

#include "xge/save.hpp"

namespace xge {

Session::Session(Game game, World start, const HistoryLimits& limits)
    : limits_(limits),
      start_(momentOf(std::move(game), std::move(start))),
      history_(start_, limits),
      playhead_(start_) {}

template <typename Step>
std::optional<Pauses::Cause> Session::advance(Step step) {
  Trace trace;
  pauses_.beforeFrame(playhead_);
  step(isTracing_ ? &trace : nullptr);
  ++revision_;
  if (now().world.halted()) history_.cutAfter(now().frame());
  history_.offer(now());
  plots_.sample(now(), history_);
  if (isTracing_) journal_.add(std::move(trace));
  return pauses_.afterFrame(playhead_);
}

std::optional<Pauses::Cause> Session::play(std::span<const Input> inputs) {
  arrive();
  if (now().world.halted()) return std::nullopt;
  if (now().frame() < history_.last()) {
    history_.cutAfter(now().frame());
    plots_.redoFrom(now().frame() + 1, history_);
  }
  takeNewestEdition();
  return advance([&](Trace* trace) {
    playhead_.step(inputs, trace);
    history_.add(inputs);
  });
}

std::optional<Pauses::Cause> Session::replay() {
  arrive();
  if (now().frame() == history_.last()) return std::nullopt;
  return advance([&](Trace* trace) { playhead_.follow(history_, trace); });
}

void Session::seek(std::uint64_t frame) {
  frame = std::clamp(frame, history_.first(), history_.last());
  if (frame == goal()) return;
  goal_ = frame;
  journal_.clear();
}

void Session::arrive() {
  while (goal_) seekOn();
}

void Session::seekOn() {
  const std::uint64_t goal = goal_.value_or(0);
  ++revision_;
  playhead_.headFor(history_, goal);
  if (now().frame() < goal && !now().world.halted()) {
    playhead_.follow(history_);
    history_.offer(now());
    if (now().frame() < goal) return;
  }
  // After an edit, the same keys may pass a limit sooner.
  if (now().world.halted()) history_.cutAfter(now().frame());
  goal_.reset();
  if (isTracing_) journal_.refill(history_, now());
  if (std::exchange(editionWaits_, false)) takeNewestEdition();
}

bool Session::work() {
  if (!goal_) return journal_.work(history_) || plots_.work(history_);
  seekOn();
  return true;
}

void Session::takeNewestEdition() {
  if (now().version == start_.version) return;
  const bool isHalted = now().world.halted();
  if (isHalted && now().frame() == history_.first()) return restart(start_.world.seed());
  if (isHalted) {
    // A frame that halted was left half done, so the edition takes over from the one before.
    seek(now().frame() - 1);
    editionWaits_ = true;
    return;
  }
  playhead_.jumpTo({start_.version, carryOver(now().world, start_.world)});
  history_.amend(now());
  noteAmendment();
}

void Session::noteAmendment() {
  ++revision_;
  plots_.redoFrom(now().frame(), history_);
  plots_.sample(now(), history_);
}

void Session::set(const std::string& name, double value) {
  arrive();
  if (now().world.halted()) throw Error("the game has halted; go back a frame to change it");
  takeNewestEdition();
  playhead_.set(name, value);
  history_.amend(now(), {name, value});
  noteAmendment();
}

void Session::edit(Game game, World start) {
  if (start.seed() != start_.world.seed()) start = game.start(start_.world.seed());
  start_ = momentOf(std::move(game), std::move(start));
  editionWaits_ = isSeeking();
  if (!editionWaits_) takeNewestEdition();
}

void Session::restart(std::uint64_t seed) {
  if (const Game& game = start_.version->game(); seed != start_.world.seed()) {
    start_ = momentOf(game, game.start(seed));
  }
  history_ = History(start_, limits_);
  playhead_ = Playhead(start_);
  journal_.clear();
  goal_.reset();
  editionWaits_ = false;
  noteAmendment();
}

void Session::setTracing(bool isOn) {
  if (std::exchange(isTracing_, isOn) == isOn) return;
  isOn && !goal_ ? journal_.refill(history_, now()) : journal_.clear();
}

}  // namespace xge
