#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "xge/game.hpp"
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
ScriptLine expectationOf(std::string expression);
/// Or of the hash, if a script cannot spell the name of the state.
ScriptLine expectationOfState(const Game& game, const World& world);

/// The key changes of one rollout, joined to the trail that it branched from.
class Track {
public:
  /// `bytesInUse` counts the memory of all the trails that are alive.
  Track(std::shared_ptr<const Track> parent, std::uint64_t branchFrame, std::span<const KeyChange> changes,
        std::atomic<std::size_t>& bytesInUse);
  Track(const Track&) = delete;
  Track& operator=(const Track&) = delete;
  ~Track();

  Route routeTo(std::uint64_t frame) const;

private:
  std::size_t bytes() const;

  std::shared_ptr<const Track> parent_;
  std::uint64_t branchFrame_;
  std::vector<KeyChange> changes_;
  std::atomic<std::size_t>& bytesInUse_;
};

}  // namespace xge
