#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "xge/input.hpp"
#include "xge/script.hpp"
#include "xge/stepper.hpp"

namespace xge {

struct KeyChange {
  std::uint32_t frame = 0;  ///< How many frames have been played before it.
  Control control{};
  bool down = false;
};

/// A whole play from frame 0.
struct Route {
  std::vector<KeyChange> changes;
  std::uint64_t frames = 0;
};

Script scriptOf(const Route& route, std::uint64_t seed);

/// The key changes of one rollout, joined to the trail that it branched from.
class Trail {
public:
  /// `bytesInUse` counts the memory of all the trails that are alive.
  Trail(std::shared_ptr<const Trail> parent, std::uint64_t branchFrame, std::span<const KeyChange> changes,
        std::atomic<std::size_t>& bytesInUse);
  Trail(const Trail&) = delete;
  Trail& operator=(const Trail&) = delete;
  ~Trail();

  Route routeTo(std::uint64_t frame) const;

private:
  std::size_t bytes() const;

  mutable std::shared_ptr<const Trail> parent_;
  std::uint64_t branchFrame_;
  std::vector<KeyChange> changes_;
  std::atomic<std::size_t>& bytesInUse_;
};

}  // namespace xge
