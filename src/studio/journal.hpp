#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "studio/playhead.hpp"

namespace xge {

/// The traces of the frames that led to one moment.
class Journal {
public:
  static constexpr std::size_t mostFrames = 600;
  static constexpr std::size_t mostEntries = 50'000;  ///< Runs and their deeds.

  using Traces = std::deque<std::shared_ptr<const Trace>>;

  /// Of frames in a row, the latest last.
  const Traces& traces() const { return traces_; }
  /// Goes up whenever those change.
  std::uint64_t revision() const { return revision_; }

  void clear();
  /// For a frame that has just been played.
  void add(Trace trace);

  /// Starts afresh, to be filled by `work` with what led to this moment.
  void refill(const History& history, const Moment& moment);
  /// Plays one frame of that, if any is left.
  bool work(const History& history);

private:
  void shed();

  Traces traces_;
  Traces earlier_;  ///< What `work` has played again so far. Play may go on meanwhile.
  std::size_t entries_ = 0;
  std::uint64_t revision_ = 0;
  std::optional<Playhead> filler_;
  std::uint64_t fillAfter_ = 0, fillUpTo_ = 0;
  bool isFilling_ = false;
};

}  // namespace xge
