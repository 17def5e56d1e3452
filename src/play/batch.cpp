#include "xge/batch.hpp"

#include <fmt/format.h>
#include <tbb/blocked_range.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>

#include <utility>

#include "play/batch_faults.hpp"
#include "play/batch_limits.hpp"
#include "play/map_caches.hpp"
#include "xge/stepper.hpp"

namespace xge {
namespace {

const Model& modelOf(const World& world) { return *WorldView::reading(world).model; }

void checkSameGame(const World& world, const World& known) {
  if (modelOf(world).cast != modelOf(known).cast) {
    throw Error("this world is not of the batch's game; a file that is loaded twice makes two games");
  }
}

std::size_t threadsFor(std::size_t worlds, std::size_t asked) {
  const std::size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  return std::min({worlds, allowed, asked == 0 ? Batch::mostThreads : asked});
}

// A frame reads most of the start of a world's memory.
constexpr std::size_t mostPrefetched = 4096;

/// Has the batch for the length of one call.
class Claim {
public:
  explicit Claim(std::atomic<bool>& busy) : busy_(busy) {
    if (busy_.exchange(true, std::memory_order_acquire)) {
      throw Error("the batch is busy: it takes one call at a time, and a task must use only its turn");
    }
  }
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() { busy_.store(false, std::memory_order_release); }

private:
  std::atomic<bool>& busy_;
};

}  // namespace

struct Batch::Slot {
  World world;
  /// Only where a `<random>` has given the world another model than the batch's first. The thread's stepper
  /// would have to size itself again for it on every turn.
  std::unique_ptr<Stepper> ownStepper;
  std::unique_ptr<MapCaches> caches;  ///< For the thread's stepper, if they suit the game.
  std::uint64_t touches = 0;
};

struct Batch::Worker {
  Stepper stepper;
  std::exception_ptr failure;  ///< Of the lowest world that it has had in this pass.
  std::size_t failedWorld = 0;
};

struct Batch::Parts {
  Parts(Game itsGame, std::size_t count, std::span<const World> starts, std::size_t threads)
      : game(std::move(itsGame)),
        first(starts.front()),
        faults(modelOf(first), count, threads),
        arena(static_cast<int>(threads)) {
    for (std::size_t thread = 0; thread < threads; ++thread) workers.push_back({Stepper(first)});
    const bool hasCaches = MapCaches::suit(modelOf(first));
    slots.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
      const World& start = starts[index % starts.size()];
      slots.push_back(
          {start, stepperOfItsOwn(start), hasCaches ? std::make_unique<MapCaches>(modelOf(first)) : nullptr});
    }
  }

  std::unique_ptr<Stepper> stepperOfItsOwn(const World& world) const {
    return &modelOf(world) == &modelOf(first) ? nullptr : std::make_unique<Stepper>(world);
  }

  void giveTurns(std::size_t begin, std::size_t end, std::size_t thread,
                 const std::function<void(Turn&)>& task) {
    const std::size_t prefetched = std::min(modelOf(first).memory.lifts, mostPrefetched);
    for (std::size_t index = begin; index < end; ++index) {
      if (index + 1 < end) WorldView::prefetch(slots[index + 1].world, prefetched);
      try {
        Turn turn(*this, index, thread);
        task(turn);
      } catch (...) {
        Worker& worker = workers[thread];
        if (worker.failure && worker.failedWorld < index) continue;
        worker.failure = std::current_exception();
        worker.failedWorld = index;
      }
    }
  }

  void shareOutTurns(const std::function<void(Turn&)>& task) {
    const auto runPart = [&](const tbb::blocked_range<std::size_t>& part) {
      const auto thread = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
      // Or a task that waits for parallel work of its own could be handed another turn meanwhile.
      tbb::this_task_arena::isolate([&] { giveTurns(part.begin(), part.end(), thread, task); });
    };
    arena.execute(
        [&] { tbb::parallel_for(tbb::blocked_range<std::size_t>(0, slots.size()), runPart, affinity); });
  }

  void throwFirstFailure() {
    std::exception_ptr failure;
    std::size_t world = slots.size();
    for (Worker& worker : workers) {
      if (!worker.failure) continue;
      if (worker.failedWorld < world) failure = worker.failure;
      world = std::min(world, worker.failedWorld);
      worker.failure = nullptr;
    }
    if (failure) std::rethrow_exception(failure);
  }

  Game game;
  World first;  ///< The threads' steppers are sized for its model.
  std::vector<Slot> slots;
  std::vector<Worker> workers;
  BatchFaults faults;
  std::uint64_t pass = 0;
  std::atomic<bool> busy = false;
  tbb::task_arena arena;
  tbb::affinity_partitioner affinity;  ///< Gives a world to the thread whose cache it was last in.
};

Batch::Turn::Turn(Parts& parts, std::size_t index, std::size_t thread)
    : parts_(parts), slot_(parts.slots[index]), world_(slot_.world), index_(index), thread_(thread) {}

void Batch::Turn::step(std::span<const Input> inputs, std::uint64_t frames) {
  Stepper& stepper = slot_.ownStepper ? *slot_.ownStepper : parts_.workers[thread_].stepper;
  const std::uint64_t touchesBefore = stepper.touches();
  MapCaches* const caches = slot_.ownStepper ? nullptr : slot_.caches.get();
  const Header& header = *WorldView(world_).header;
  sounds_ = {};
  if (frames == 0 || header.halted) return;
  if (caches != nullptr) caches->swapWith(stepper.frame());
  for (; frames > 0 && !header.halted; --frames) stepper.step(world_, std::exchange(inputs, {}));
  // A halt gives the stepper another frame.
  Frame& frame = stepper.frame();
  if (caches != nullptr) caches->swapWith(frame);
  sounds_ = frame.sounds;
  slot_.touches += stepper.touches() - touchesBefore;
  frame.faults.drain([&](Fault fault, std::uint32_t site) {
    parts_.faults.note(thread_, {{parts_.pass, index_, faults_++}, fault, modelOf(world_).siteOffsets[site]});
  });
}

void Batch::Turn::reset(std::uint64_t seed) { replace(parts_.game.start(seed)); }

void Batch::Turn::replace(const World& world) {
  checkSameGame(world, parts_.first);
  sounds_ = {};
  if (&modelOf(world) != &modelOf(world_)) slot_.ownStepper = parts_.stepperOfItsOwn(world);
  world_ = world;
}

Batch::Batch(const Game& game, std::size_t count, std::uint64_t seed, const BatchOptions& options) {
  checkBatchCounts(count, options);
  // A second one shows whether the seeds share a model.
  std::vector samples{game.start(seed)};
  if (count > 1) samples.push_back(game.start(seed + 1));
  checkBatchMemory(samples, Starts::own, count, options);
  parts_ =
      std::make_unique<Parts>(game, count, std::span(samples).first(1), threadsFor(count, options.threads));
  forEach([&](Turn& turn) {
    const std::size_t index = turn.index();
    turn.replace(index < samples.size() ? samples[index] : game.start(seed + index));
  });
}

Batch::Batch(const Game& game, std::size_t count, std::span<const World> starts,
             const BatchOptions& options) {
  checkBatchCounts(count, options);
  if (starts.empty()) throw Error("a batch needs at least one world to start from");
  const World known = game.start(0);
  for (const World& start : starts) checkSameGame(start, known);
  checkBatchMemory(starts, Starts::shared, count, options);
  parts_ = std::make_unique<Parts>(game, count, starts, threadsFor(count, options.threads));
}

Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

std::size_t Batch::size() const { return parts_->slots.size(); }

std::size_t Batch::threads() const { return parts_->workers.size(); }

const World& Batch::world(std::size_t index) const {
  checkIndex(index);
  return parts_->slots[index].world;
}

std::uint64_t Batch::touches(std::size_t index) const {
  checkIndex(index);
  return parts_->slots[index].touches;
}

std::uint64_t Batch::touches() const {
  std::uint64_t total = 0;
  for (const Slot& slot : parts_->slots) total += slot.touches;
  return total;
}

void Batch::reset(std::size_t index, std::uint64_t seed) {
  forOne(index, [&](Turn& turn) { turn.reset(seed); });
}

void Batch::replace(std::size_t index, const World& world) {
  forOne(index, [&](Turn& turn) { turn.replace(world); });
}

std::vector<BatchFault> Batch::takeFaults() {
  const Claim claim(parts_->busy);
  return parts_->faults.take(modelOf(parts_->first));
}

void Batch::checkIndex(std::size_t index) const {
  if (index >= size()) {
    throw Error(
        fmt::format("there is no world {}: the batch's are numbered from 0 to {}", index, size() - 1));
  }
}

void Batch::checkStep(std::size_t lists, std::uint64_t frames) const {
  if (lists != size()) {
    throw Error(fmt::format("a step needs one list of inputs for each world: {}, not {}", size(), lists));
  }
  if (frames == 0) throw Error("a step must play at least one frame");
}

void Batch::run(std::size_t first, std::size_t end, const std::function<void(Turn&)>& task) {
  const Claim claim(parts_->busy);
  ++parts_->pass;
  if (threads() == 1 || end - first == 1) {
    parts_->giveTurns(first, end, 0, task);
  } else {
    parts_->shareOutTurns(task);
  }
  parts_->throwFirstFailure();
}

}  // namespace xge
