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
  Control control{};        ///< `pointerX` stands for a move of the pointer.
  bool down = false;
  std::uint16_t x = 0, y = 0;
};

/// The pointer's inputs come in pairs, and in whole pixels.
void addChanges(std::vector<KeyChange>& changes, std::uint32_t frame, std::span<const Input> inputs);
void addInputs(std::vector<Input>& inputs, const KeyChange& change);

/// A whole play from frame 0.
struct Route {
  std::vector<KeyChange> changes;
  std::uint64_t frames = 0;
};

Script scriptOf(const Route& route, std::uint64_t seed);

/// The key changes of one rollout, joined to the trail that it branched from.
class Journal {
public:
  /// `bytesInUse` counts the memory of all the trails that are alive.
  Journal(std::shared_ptr<const Journal> parent, std::uint64_t branchFrame,
          std::span<const KeyChange> changes, std::atomic<std::size_t>& bytesInUse);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal();

  Route routeTo(std::uint64_t frame) const;

private:
  std::size_t bytes() const;

  mutable std::shared_ptr<const Journal> parent_;
  std::uint64_t branchFrame_;
  std::vector<KeyChange> changes_;
  std::atomic<std::size_t>& bytesInUse_;
};

}  // namespace xge
