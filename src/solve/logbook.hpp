#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "solve/occasions.hpp"
#include "solve/trail.hpp"
#include "xge/solver.hpp"

namespace xge {

/// What one or more searches of a game have spent and seen.
class Logbook {
public:
  struct Fault {
    Diagnostic diagnostic;
    Route route;
  };

  Logbook(const World& start, const SearchOptions& options);

  const SearchOptions& options;
  Occasions occasions;
  SearchProgress work;
  std::vector<std::uint8_t> statesSeen;
  std::vector<std::uint8_t> listsRun;
  std::vector<Fault> faults;
  std::uint64_t searches = 0;

  double secondsGone() const;
  /// From 0 to 1, of the time or of the frames, whichever is further on.
  double shareSpent() const;
  void noteFault(Fault fault);

private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

bool isSameFault(const Diagnostic& a, const Diagnostic& b);

}  // namespace xge
