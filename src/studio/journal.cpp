#include "studio/journal.hpp"

#include <algorithm>
#include <utility>

namespace xge {
namespace {

std::size_t entriesOf(const Trace& trace) { return trace.runs.size() + trace.deeds; }

}  // namespace

void Journal::clear() {
  traces_.clear();
  earlier_.clear();
  entries_ = 0;
  filler_.reset();
  isFilling_ = false;
  ++revision_;
}

void Journal::add(Trace trace) {
  if (trace.frame != (traces_.empty() ? fillUpTo_ : traces_.back()->frame) + 1) clear();
  entries_ += entriesOf(trace);
  traces_.push_back(std::make_shared<const Trace>(std::move(trace)));
  shed();
  ++revision_;
}

void Journal::shed() {
  while (earlier_.size() + traces_.size() > mostFrames || entries_ > mostEntries) {
    // Nothing older than what has had to go is of any use.
    if (earlier_.empty()) isFilling_ = false;
    Traces& oldest = earlier_.empty() ? traces_ : earlier_;
    entries_ -= entriesOf(*oldest.front());
    oldest.pop_front();
  }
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
    traces_.insert(traces_.begin(), earlier_.begin(), earlier_.end());
    earlier_.clear();
    filler_.reset();
    ++revision_;
    return false;
  }
  Trace trace;
  filler.follow(history, isWanted ? &trace : nullptr);
  if (!isWanted) return true;
  entries_ += entriesOf(trace);
  earlier_.push_back(std::make_shared<const Trace>(std::move(trace)));
  shed();
  return true;
}

}  // namespace xge
