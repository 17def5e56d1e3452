#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "studio/playhead.hpp"
#include "studio/probe.hpp"

namespace xge {

/// The values of some expressions on every frame of a history, also those from before they were asked for.
class Plots {
public:
  static constexpr std::size_t most = 8;

  std::size_t count() const { return series_.size(); }
  const std::string& expression(std::size_t plot) const { return series_[plot].probe.expression(); }
  /// NaN where it is not known yet.
  double value(std::size_t plot, std::uint64_t frame) const;
  /// Goes up whenever a value is worked out.
  std::uint64_t revision() const { return revision_; }

  /// Does nothing if it is there. Throws `Error` if the expression is wrong, or one too many.
  void add(const std::string& expression, const Moment& moment, const History& history);
  void remove(std::size_t plot);

  /// For a frame that has just been played.
  void sample(const Moment& moment, const History& history);
  /// The history has changed from this frame on.
  void redoFrom(std::uint64_t frame, const History& history);
  /// Works out one frame that is not known, if there is any.
  bool work(const History& history);

private:
  struct Series {
    Probe probe;
    std::deque<double> values;  ///< From `firstFrame_`.
  };

  void fill(std::uint64_t from, std::uint64_t upTo);

  std::vector<Series> series_;
  std::uint64_t firstFrame_ = 0;
  std::uint64_t revision_ = 0;
  std::optional<Playhead> filler_;
  std::uint64_t fillFrom_ = 0, fillEnd_ = 0;
};

}  // namespace xge
