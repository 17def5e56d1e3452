#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "studio/journal.hpp"
#include "studio/pauses.hpp"
#include "studio/plots.hpp"

namespace xge {

/// A game under study, which can be played, wound back, changed and asked why. It knows no clock: what may
/// take long is only begun, and `work` does it a frame at a time.
class Session {
public:
  /// `start` is the game's world at frame 0.
  Session(Game game, World start, const HistoryLimits& limits = {});

  const Moment& now() const { return playhead_.now(); }
  /// The newest edition, at its frame 0.
  const Moment& start() const { return start_; }
  const History& history() const { return history_; }
  const Journal& journal() const { return journal_; }
  Pauses& pauses() { return pauses_; }
  const Pauses& pauses() const { return pauses_; }
  const Plots& plots() const { return plots_; }
  /// Goes up whenever `now` changes.
  std::uint64_t revision() const { return revision_; }

  // These two give the reason if a pause is due. They do nothing to a world that has halted.
  /// Plays a frame in the newest edition, in place of all that the history had after this one.
  std::optional<Pauses::Cause> play(std::span<const Input> inputs);
  /// Plays the history's next frame, if it has one.
  std::optional<Pauses::Cause> replay();
  /// That the last of those frames asked for.
  std::span<const std::uint32_t> sounds() { return playhead_.stepper().sounds(); }
  /// Those met since the last call.
  std::vector<Diagnostic> takeFaults() { return playhead_.stepper().takeFaults(); }

  /// Sets out for the frame, or the nearest one in reach.
  void seek(std::uint64_t frame);
  /// Finishes any seek, however long that takes.
  void arrive();
  bool isSeeking() const { return goal_.has_value(); }
  std::uint64_t goal() const { return goal_.value_or(now().frame()); }
  /// Does a frame's worth of seeking, or else of filling the journal and the plots. False if nothing is left.
  bool work();

  /// Throws `Error` as `World::set` does.
  void set(const std::string& name, double value);
  /// Goes on in an edited game. Throws `Error` if `start` is of another seed, and it cannot start from this
  /// one.
  void edit(Game game, World start);
  /// Drops the history. Throws `Error`, and changes nothing, if the game cannot start from that seed.
  void restart(std::uint64_t seed);

  void setTracing(bool isOn);
  /// Throws `Error` as `Plots::add` does.
  void plot(const std::string& expression) { plots_.add(expression, now(), history_); }
  void removePlot(std::size_t plot) { plots_.remove(plot); }

private:
  template <typename Step>
  std::optional<Pauses::Cause> advance(Step step);
  void seekOn();
  void takeNewestEdition();
  void noteAmendment();

  HistoryLimits limits_;
  Moment start_;
  History history_;
  Playhead playhead_;
  Journal journal_;
  Pauses pauses_;
  Plots plots_;
  std::optional<std::uint64_t> goal_;
  std::uint64_t revision_ = 0;
  bool editionWaits_ = false;  ///< For the end of a seek.
  bool isTracing_ = false;
};

}  // namespace xge
