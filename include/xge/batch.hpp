// Many worlds of one game, stepped on all cores.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "xge/game.hpp"

namespace xge {

/// How much of the machine a batch may take.
struct BatchOptions {
  /// The most to use; 0 is one for each core.
  std::size_t threads = 0;
  /// Worlds that would take more memory than this are refused before they are made.
  std::uint64_t mostBytes = std::uint64_t{8} << 30U;
};

/// A warning or an error, and the index of the world that met it.
struct BatchFault {
  std::size_t world = 0;
  Diagnostic diagnostic;
};

/// Many worlds of one game, which it steps on all cores. No result depends on the number of threads.
///
/// It takes one call at a time. All that is wrong with a call throws `Error` before anything has changed.
class Batch {
  struct Parts;
  struct Slot;
  struct Worker;

public:
  static constexpr std::size_t mostWorlds = 1'000'000;
  static constexpr std::size_t mostThreads = 1024;

  /// One world, while a thread has it to itself.
  class Turn {
  public:
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() = default;

    std::size_t index() const { return index_; }
    /// Below `Batch::threads()`, and shared with no turn that runs at the same time. Use it to pick working
    /// memory, such as a `Painter`.
    std::size_t thread() const { return thread_; }
    const World& world() const { return world_; }

    /// Plays frames, with the inputs on the first. It stops at a halt, and a halted world stays as it is.
    void step(std::span<const Input> inputs = {}, std::uint64_t frames = 1);
    /// What the last frame of this turn asked to play, as indexes into `Game::sounds()`.
    std::span<const std::uint32_t> sounds() const { return sounds_; }

    /// Puts `Game::start(seed)` in the world's place.
    void reset(std::uint64_t seed);
    /// Puts a copy of any world of the game in its place.
    void replace(const World& world);
    /// As `World::set`.
    void set(std::string_view name, double value) { world_.set(name, value); }

  private:
    friend class Batch;
    Turn(Parts& parts, std::size_t index, std::size_t thread);

    Parts& parts_;
    Slot& slot_;
    World& world_;
    std::size_t index_;
    std::size_t thread_;
    std::uint32_t faults_ = 0;
    std::span<const std::uint32_t> sounds_;
  };

  /// World `i` starts from `seed + i`.
  Batch(const Game& game, std::size_t count, std::uint64_t seed = 0, const BatchOptions& options = {});
  /// World `i` is a copy of `starts[i % starts.size()]`.
  Batch(const Game& game, std::size_t count, std::span<const World> starts, const BatchOptions& options = {});
  Batch(Batch&& other) noexcept;
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  std::size_t size() const;
  /// No more than were asked for, than there are worlds, or than oneTBB allows the process.
  std::size_t threads() const;

  const World& world(std::size_t index) const;
  /// How many touches have been handled in that place, whatever worlds have been in it.
  std::uint64_t touches(std::size_t index) const;
  /// The same over all places.
  std::uint64_t touches() const;

  /// Plays `frames` frames of every world. `inputs` has a list for each world, for the first of them.
  void step(std::span<const std::vector<Input>> inputs, std::uint64_t frames = 1) {
    step(inputs, frames, [](Turn& /*turn*/) {});
  }
  /// The same, and then `after(turn)` while the world is still in its thread's cache. See `forEach`.
  template <std::invocable<Turn&> Task>
  void step(std::span<const std::vector<Input>> inputs, std::uint64_t frames, Task&& after) {
    checkStep(inputs.size(), frames);
    forEach([&](Turn& turn) {
      turn.step(inputs[turn.index()], frames);
      after(turn);
    });
  }

  /// Calls `task(turn)` once for each world, on several threads and in any order. A task reaches the batch
  /// only through its turn. If tasks throw, all worlds still have their turns, and then the exception of the
  /// lowest world is thrown.
  template <std::invocable<Turn&> Task>
  void forEach(Task&& task) {
    run(0, size(), std::ref(task));
  }
  /// Gives just one world a turn, on the calling thread.
  template <std::invocable<Turn&> Task>
  void forOne(std::size_t index, Task&& task) {
    checkIndex(index);
    run(index, index + 1, std::ref(task));
  }

  /// As `Turn::reset`, for one world.
  void reset(std::size_t index, std::uint64_t seed);
  /// As `Turn::replace`, for one world.
  void replace(std::size_t index, const World& world);

  /// Faults since the last call, by the call that met them, then by world, then as they happened. A warning
  /// is given once, for the first world that met it. Each world that has halted gives the error of its first
  /// halt.
  std::vector<BatchFault> takeFaults();

private:
  void checkIndex(std::size_t index) const;
  void checkStep(std::size_t lists, std::uint64_t frames) const;
  void run(std::size_t first, std::size_t end, const std::function<void(Turn&)>& task);

  std::unique_ptr<Parts> parts_;
};

}  // namespace xge
