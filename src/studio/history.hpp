#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "studio/version.hpp"

namespace xge {

struct HistoryLimits {
  std::uint64_t seconds = 600;
  std::size_t bytes = std::size_t{256} << 20U;  ///< Of stills and of earlier editions.
  std::size_t inputs = 1'000'000;               ///< Past this, only those of the last `seconds` are kept.
};

/// What has been played: the input, the values that were set, and stills from which any frame in reach can be
/// played again. The fewer stills fit, the farther apart they lie away from where the last one was offered.
class History {
public:
  struct Edit {
    std::string name;
    double value = 0;
  };

  History(Moment start, const HistoryLimits& limits);

  /// The frames that can be gone to.
  std::uint64_t first() const;
  std::uint64_t last() const { return last_; }
  /// Whether the input goes back to frame 0, even if the stills do not.
  bool hasAllInput() const { return hasAllInput_; }
  std::size_t bytes() const;

  /// That was played to reach the frame.
  std::span<const Input> inputsOf(std::uint64_t frame) const;
  /// That were made after it.
  std::span<const Edit> editsOf(std::uint64_t frame) const;
  /// The latest at or before the frame, with that frame's edits; or else the earliest.
  const Moment& stillFor(std::uint64_t frame) const;

  /// Adds a frame at the end.
  void add(std::span<const Input> inputs);
  /// Any moment of this history. It keeps some.
  void offer(const Moment& moment);
  void cutAfter(std::uint64_t frame);
  /// The moment has been given a value or another edition. The later input stays, and now leads on from it.
  void amend(const Moment& moment);
  void amend(const Moment& moment, Edit edit);

private:
  using Stills = std::map<std::uint64_t, Moment>;

  std::uint64_t span() const;
  Stills::iterator leastNeeded(std::uint64_t focus);
  void shed(std::uint64_t focus);

  HistoryLimits limits_;
  Stills stills_;
  std::vector<Input> inputs_;
  std::vector<std::uint64_t> frameOfInput_;
  std::map<std::uint64_t, std::vector<Edit>> edits_;
  std::uint64_t last_;
  bool hasAllInput_ = true;
};

}  // namespace xge
