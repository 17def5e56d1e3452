#include "studio/journal.hpp"

#include <algorithm>
#include <utility>

namespace xge {
namespace {

std::size_t entriesOf(const Trace& trace) { return trace.runs.size() + trace.deeds; }

}  // namespace

void Journal::clear() {
  traces_.clear();
  entries_ = 0;
  filler_.reset();
  isFilling_ = false;
  ++revision_;
}

void Journal::add(Trace trace) {
  if (isFilling_ || (!traces_.empty() && traces_.back()->frame + 1 != trace.frame)) clear();
  keep(std::move(trace));
}

void Journal::keep(Trace trace) {
  entries_ += entriesOf(trace);
  traces_.push_back(std::make_shared<const Trace>(std::move(trace)));
  for (; traces_.size() > mostFrames || entries_ > mostEntries; traces_.pop_front()) {
    entries_ -= entriesOf(*traces_.front());
  }
  ++revision_;
}

void Journal::refill(const History& history, const Moment& moment) {
  // A large game's frames are slow to play, and fewer of them fit.
  constexpr std::size_t objectFrames = 1'000'000;
  const std::uint64_t reach =
      std::clamp<std::size_t>(objectFrames / (moment.world.objectCount() + 1), 1, mostFrames);
  clear();
  fillUpTo_ = moment.frame();
  fillAfter_ = std::max(fillUpTo_ - std::min(fillUpTo_, reach), history.first());
  isFilling_ = fillAfter_ < fillUpTo_;
}

bool Journal::work(const History& history) {
  if (!isFilling_) return false;
  Playhead& filler = filler_ ? *filler_ : filler_.emplace(history.stillFor(fillAfter_));
  const bool isWanted = filler.frame() >= fillAfter_;
  isFilling_ = filler.frame() < fillUpTo_ && !filler.now().world.halted();
  if (!isFilling_) {
    filler_.reset();
    return false;
  }
  Trace trace;
  filler.follow(history, isWanted ? &trace : nullptr);
  if (isWanted) keep(std::move(trace));
  return true;
}

}  // namespace xge
