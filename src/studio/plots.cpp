#include "studio/plots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace xge {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

}  // namespace

double Plots::value(std::size_t plot, std::uint64_t frame) const {
  const std::deque<double>& values = series_[plot].values;
  return frame >= firstFrame_ && frame - firstFrame_ < values.size() ? values[frame - firstFrame_] : unknown;
}

void Plots::add(const std::string& expression, const Moment& moment, const History& history) {
  if (std::ranges::any_of(series_,
                          [&](const Series& each) { return each.probe.expression() == expression; })) {
    return;
  }
  if (series_.size() == most) {
    throw Error(fmt::format("there can be at most {} plots; remove one first", most));
  }
  series_.push_back({Probe(expression, moment)});
  sample(moment, history);
  fill(history.first(), history.last());
}

void Plots::remove(std::size_t plot) { series_.erase(series_.begin() + static_cast<std::ptrdiff_t>(plot)); }

void Plots::sample(const Moment& moment, const History& history) {
  const std::uint64_t first = history.first();
  for (Series& series : series_) {
    std::deque<double>& values = series.values;
    if (first < firstFrame_) {
      values.insert(values.begin(), firstFrame_ - first, unknown);
    } else {
      const std::size_t gone = std::min<std::size_t>(first - firstFrame_, values.size());
      values.erase(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(gone));
    }
    if (moment.frame() < first) continue;
    values.resize(std::max<std::size_t>(values.size(), moment.frame() - first + 1), unknown);
    values[moment.frame() - first] = series.probe.valueAt(moment);
  }
  firstFrame_ = first;
  ++revision_;
}

void Plots::redoFrom(std::uint64_t frame, const History& history) {
  for (Series& series : series_) {
    series.values.resize(std::min<std::size_t>(series.values.size(), frame - std::min(frame, firstFrame_)));
  }
  fill(frame, history.last());
}

void Plots::fill(std::uint64_t from, std::uint64_t upTo) {
  fillFrom_ = fillFrom_ < fillEnd_ ? std::min(fillFrom_, from) : from;
  fillEnd_ = upTo + 1;
  filler_.reset();
}

bool Plots::work(const History& history) {
  fillFrom_ = std::max(fillFrom_, history.first());
  if (series_.empty() || fillFrom_ >= fillEnd_) {
    filler_.reset();
    return false;
  }
  Playhead& filler = filler_ ? *filler_ : filler_.emplace(history.stillFor(fillFrom_));
  filler.headFor(history, fillFrom_);
  if (filler.frame() < fillFrom_) filler.follow(history);
  if (filler.frame() == fillFrom_) {
    sample(filler.now(), history);
    ++fillFrom_;
  }
  if (filler.now().world.halted()) fillFrom_ = fillEnd_;
  return true;
}

}  // namespace xge
