#include "xge/world.hpp"

#include <cstring>
#include <utility>

#include "sim/gone_tiles.hpp"
#include "sim/plans.hpp"
#include "sim/world_view.hpp"

namespace xge {
namespace {

/// Apart, since it needs whole views, which take longer to make than a small world does to copy.
[[gnu::noinline]] void copyGoneTiles(const World& from, World& to) {
  std::ranges::copy(GoneTiles(WorldView::reading(from)).bytes(), GoneTiles(WorldView(to)).bytes().begin());
}

/// Copies the first bytes of a world over another of the same opening, but for the ends of pools that neither
/// has used.
[[gnu::noinline]] void copyRoundPools(const World& source, World& target, std::size_t bytes) {
  const WorldView from = WorldView::reading(source);
  const WorldView to(target);
  const auto copy = [&](std::size_t first, std::size_t end) {
    std::memcpy(to.memory + first, from.memory + first, end - first);
  };
  const auto placeOf = [&](ObjectId id) { return from.model->memory.bodies + id * sizeof(Body); };
  // From the back, since the flags come before the bodies.
  const std::vector<Range>& pools = from.model->plans->sleepingPools;
  for (std::size_t each = pools.size(); each-- > 0;) {
    const Range pool = pools[each];
    ObjectId unused = pool.first;
    forEachWord(pool, [&](std::uint32_t word, Bits bits) {
      bits &= from.flags[word].awake | to.flags[word].awake;
      if (bits != 0) unused = lastIn(word, bits) + 1;
    });
    copy(placeOf(pool.end), std::exchange(bytes, placeOf(unused)));
  }
  copy(0, bytes);
}

}  // namespace

World::World(std::shared_ptr<const Opening> opening)
    : opening_(std::move(opening)), memory_(opening_->memory) {}

World::World(const World& other) = default;

World& World::operator=(const World& other) {
  if (this == &other) return *this;
  const WorldView from = WorldView::reading(other);
  const MemoryMap& map = from.model->memory;
  const bool bothLackLifts = opening_ != nullptr && opening_->model.get() == from.model &&
                             !from.header->carriesOrHops() && !WorldView(*this).header->carriesOrHops();
  const std::size_t bytes = bothLackLifts ? map.lifts : map.stack;
  if (opening_ == other.opening_ && !from.model->plans->sleepingPools.empty()) {
    copyRoundPools(other, *this, bytes);
  } else {
    opening_ = other.opening_;
    memory_.resize(other.memory_.size());
    std::memcpy(memory_.data(), from.memory, bytes);
  }
  const WorldView to(*this);
  std::ranges::copy(from.stack(), to.stack().begin());
  if (from.header->lastingCount != 0) std::ranges::copy(from.lastingTouches(), to.lastingTouches().begin());
  if (from.header->goneCount != 0) copyGoneTiles(other, *this);
  return *this;
}

std::uint64_t World::seed() const { return opening_->seed; }

std::uint64_t World::frame() const { return WorldView::reading(*this).header->frame; }

bool World::halted() const { return WorldView::reading(*this).header->halted; }

std::size_t World::sizeInBytes() const {
  const WorldView view = WorldView::reading(*this);
  const MemoryMap& map = view.model->memory;
  return (view.header->carriesOrHops() ? map.stack : map.lifts) + view.stack().size_bytes() +
         view.lastingTouches().size_bytes() + GoneTiles(view).bytes().size();
}

bool World::usesPointer() const { return opening_->model->usesPointer; }

std::size_t World::state() const { return WorldView::reading(*this).header->state; }

std::vector<std::size_t> World::stack() const {
  const auto states = WorldView::reading(*this).stack();
  return {states.begin(), states.end()};
}

std::size_t World::objectCount() const { return opening_->model->byRank.size(); }

}  // namespace xge
