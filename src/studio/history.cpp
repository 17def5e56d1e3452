#include "studio/history.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

#include "sim/world_view.hpp"

namespace xge {
namespace {

constexpr std::uint64_t framesBetweenStills = 30;

}  // namespace

History::History(Moment start, const HistoryLimits& limits) : limits_(limits), last_(start.frame()) {
  stills_.emplace(last_, std::move(start));
}

std::uint64_t History::span() const {
  return limits_.seconds * stills_.rbegin()->second.version->framesPerSecond();
}

std::uint64_t History::first() const {
  return std::max(stills_.begin()->first, last_ - std::min(last_, span()));
}

std::size_t History::bytes() const {
  std::size_t total = 0;
  const Version* earlier = nullptr;
  for (const auto& [frame, still] : stills_) {
    total += WorldView::reading(still.world).opening->memory.size();
    if (earlier != nullptr && earlier != still.version.get()) total += earlier->bytes();
    earlier = still.version.get();
  }
  return total;
}

std::span<const Input> History::inputsOf(std::uint64_t frame) const {
  const auto [from, to] = std::equal_range(frameOfInput_.begin(), frameOfInput_.end(), frame);
  return {inputs_.data() + (from - frameOfInput_.begin()), static_cast<std::size_t>(to - from)};
}

std::span<const History::Edit> History::editsOf(std::uint64_t frame) const {
  const auto found = edits_.find(frame);
  return found == edits_.end() ? std::span<const Edit>() : found->second;
}

const Moment& History::stillFor(std::uint64_t frame) const {
  const auto after = stills_.upper_bound(frame);
  return (after == stills_.begin() ? after : std::prev(after))->second;
}

void History::add(std::span<const Input> inputs) {
  ++last_;
  inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
  frameOfInput_.resize(inputs_.size(), last_);
  if (inputs.empty() || inputs_.size() <= limits_.inputs) return;
  const auto unneeded =
      std::ranges::upper_bound(frameOfInput_, stills_.begin()->first) - frameOfInput_.begin();
  // Not for a few at a time, as all the rest have to move.
  if (static_cast<std::size_t>(unneeded) <= inputs_.size() / 4) return;
  inputs_.erase(inputs_.begin(), inputs_.begin() + unneeded);
  frameOfInput_.erase(frameOfInput_.begin(), frameOfInput_.begin() + unneeded);
  hasAllInput_ = false;
}

void History::offer(const Moment& moment) {
  if (moment.frame() % framesBetweenStills != 0) return;
  if (stills_.try_emplace(moment.frame(), moment).second) shed(moment.frame());
}

void History::cutAfter(std::uint64_t frame) {
  if (frame >= last_) return;
  last_ = frame;
  stills_.erase(stills_.upper_bound(frame), stills_.end());
  edits_.erase(edits_.upper_bound(frame), edits_.end());
  frameOfInput_.erase(std::ranges::upper_bound(frameOfInput_, frame), frameOfInput_.end());
  inputs_.resize(frameOfInput_.size());
}

void History::amend(const Moment& moment) {
  stills_.erase(stills_.lower_bound(moment.frame()), stills_.end());
  stills_.emplace(moment.frame(), moment);
  shed(moment.frame());
}

void History::amend(const Moment& moment, Edit edit) {
  edits_[moment.frame()].push_back(std::move(edit));
  amend(moment);
}

/// A still that brings in an edition cannot be played again from the one before, so it has to stay.
History::Stills::iterator History::leastNeeded(std::uint64_t focus) {
  auto found = stills_.end();
  double least = std::numeric_limits<double>::infinity();
  for (auto before = stills_.begin(), each = std::next(before); each != stills_.end(); before = each++) {
    if (each->second.version != before->second.version || each->first == focus) continue;
    const std::uint64_t next = std::next(each) == stills_.end() ? last_ : std::next(each)->first;
    const std::uint64_t distance = std::max(each->first, focus) - std::min(each->first, focus);
    // Far from the focus a gap may be wider, but not so wide that going there takes much longer.
    const double need = static_cast<double>(next - before->first) /
                        static_cast<double>(std::min(distance + framesBetweenStills, span() / 8 + 1));
    if (need < least) found = each;
    least = std::min(least, need);
  }
  return found;
}

void History::shed(std::uint64_t focus) {
  const auto secondIsBy = [&](std::uint64_t frame) {
    return stills_.size() > 1 && std::next(stills_.begin())->first <= frame;
  };
  while (secondIsBy(std::min(first(), focus))) stills_.erase(stills_.begin());
  while (bytes() > limits_.bytes) {
    auto spare = leastNeeded(focus);
    if (spare == stills_.end() && secondIsBy(focus)) spare = stills_.begin();
    if (spare == stills_.end()) return;
    stills_.erase(spare);
  }
}

}  // namespace xge
