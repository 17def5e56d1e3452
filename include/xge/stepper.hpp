// Playing a frame.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "xge/diagnostic.hpp"
#include "xge/input.hpp"
#include "xge/world.hpp"

namespace xge {

class Frame;

/// Plays frames. It holds working memory and caches but nothing of any world, so one for each thread
/// serves any number of worlds of a game.
class Stepper {
public:
  /// Sets aside what worlds like this one need, so that `step` need not allocate.
  explicit Stepper(const World& world);
  Stepper(Stepper&& other) noexcept;
  Stepper& operator=(Stepper&& other) noexcept;
  ~Stepper();

  /// Plays one frame.
  void step(World& world, std::span<const Input> inputs = {});

  /// The sounds that the last step asked for, each once, as indexes into `Game::sounds()`.
  std::span<const std::uint32_t> sounds() const;

  /// How many touches between objects this stepper has handled.
  std::uint64_t touches() const;

  /// A flag for each rule, action, input and condition of the game: whether this stepper has run it.
  std::span<const std::uint8_t> listsRun() const;

  /// Whether `takeFaults` has anything to give.
  bool hasFaults() const;
  /// Faults since the last call, each given once: warnings, or an error if a world halted.
  std::vector<Diagnostic> takeFaults();

  /// Forgets all that is cached. No result depends on it.
  void wipeCaches();

private:
  friend class Batch;
  friend class Tracer;
  Frame& frame();

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge
