#include "play/batch_limits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "play/map_caches.hpp"
#include "sim/atlas.hpp"

namespace xge {
namespace {

// Estimates of what is not one block of a known size.
constexpr std::uint64_t bytesOfBookkeeping = 512;
constexpr std::uint64_t bytesOfAnIndexedBox = 64;
constexpr std::uint64_t bytesOfAModel = std::uint64_t{1} << 20U;
constexpr std::uint64_t bytesOfAModelsObject = 1024;

std::uint64_t bytesFor(const Opening& opening, Starts starts, bool hasOwnModel) {
  std::uint64_t bytes = bytesOfBookkeeping + opening.memory.size();
  if (starts == Starts::own) {
    bytes += opening.memory.size() + opening.draws.size() * sizeof(Draw);
    if (opening.scenery->dependsOnSeed) {
      const std::uint64_t indexes = Atlas::suits(*opening.model) ? 2 : 1;
      bytes += opening.model->objects.size() * (sizeof(Body) + indexes * bytesOfAnIndexedBox);
    }
  }
  if (MapCaches::suit(*opening.model)) bytes += MapCaches::bytesFor(*opening.model);
  if (hasOwnModel) {
    bytes += bytesOfAModel + bytesOfAModelsObject * opening.model->objects.size() +
             opening.groundwork->memory.size();
  }
  return bytes;
}

}  // namespace

void checkBatchCounts(std::size_t worlds, const BatchOptions& options) {
  if (worlds == 0 || worlds > Batch::mostWorlds) {
    throw Error(fmt::format("a batch holds from 1 to {} worlds, not {}", fmt::group_digits(Batch::mostWorlds),
                            fmt::group_digits(worlds)));
  }
  if (options.threads > Batch::mostThreads) {
    throw Error(fmt::format("a batch has at most {} threads, not {}", fmt::group_digits(Batch::mostThreads),
                            fmt::group_digits(options.threads)));
  }
}

void checkBatchMemory(std::span<const World> samples, Starts starts, std::size_t worlds,
                      const BatchOptions& options) {
  const Model* first = WorldView::reading(samples.front()).model;
  std::uint64_t each = 0;
  for (const World& sample : samples) {
    const WorldView view = WorldView::reading(sample);
    each = std::max(each, bytesFor(*view.opening, starts, view.model != first));
  }
  if (each * worlds <= options.mostBytes) return;
  const auto inMiB = [](std::uint64_t bytes) { return fmt::group_digits((bytes + (1U << 20U) - 1) >> 20U); };
  throw Error(fmt::format(
      "{} worlds of this game would take about {} MiB, past the limit of {} MiB for a batch; {} would fit",
      fmt::group_digits(worlds), inMiB(each * worlds), inMiB(options.mostBytes),
      fmt::group_digits(options.mostBytes / each)));
}

}  // namespace xge
