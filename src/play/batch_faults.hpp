#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/faults.hpp"
#include "xge/batch.hpp"

namespace xge {

/// Gathers the faults of a batch into an order that does not depend on which thread had which world.
class BatchFaults {
public:
  /// When a fault was met, as if one thread had played the worlds in order.
  struct Moment {
    std::uint64_t pass = 0;
    std::size_t world = 0;
    std::uint32_t inTurn = 0;

    auto operator<=>(const Moment&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
  };
  struct Sighting {
    Moment moment;
    Fault fault{};
    std::uint32_t offset = 0;  ///< In the file, since the models of two seeds can number their sites apart.
  };

  BatchFaults(const Model& model, std::size_t worlds, std::size_t threads);

  /// Threads may call this at once, for different worlds.
  void note(std::size_t thread, const Sighting& sighting);
  std::vector<BatchFault> take(const Model& model);

private:
  std::vector<std::vector<Sighting>> warnings_;  ///< By thread, the earliest of each.
  std::vector<std::optional<Sighting>> halts_;   ///< By world.
  std::vector<Sighting> given_;                  ///< Of the warnings.
};

}  // namespace xge
