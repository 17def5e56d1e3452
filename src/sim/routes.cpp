#include "sim/routes.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "sim/hasher.hpp"
#include "sim/tiles.hpp"

namespace xge {
namespace {

constexpr std::size_t waysInASet = 4;
constexpr std::size_t searchBudget = std::size_t{128} << 20U;
constexpr std::size_t mostSearches = 4096;
// A search stops once it has reached the asker, if its front can be put by for the next.
constexpr std::size_t longestFrontKept = 2048;

// A cell that has been reached holds its distance modulo 3, which is enough to compare it with its
// neighbours.
constexpr std::uint8_t unreached = 3;
constexpr std::uint8_t wall = 4;
constexpr std::uint8_t passage = 5;  ///< On the border: it leads to the far side.

constexpr std::array sides{Side::top, Side::bottom, Side::left, Side::right};

/// A map's cells with a border round them.
struct Grid {
  std::uint32_t width, height;

  explicit Grid(const Map& map) : width(map.columns + 2), height(map.rows + 2) {}
  std::size_t size() const { return std::size_t{width} * height; }
  std::uint32_t at(GridPlace place) const { return (place.row + 1) * width + place.column + 1; }
  std::uint32_t step(Side side) const {
    const std::uint32_t stride = axisOf(side) == xAxis ? 1 : width;
    return signOf(side) > 0 ? stride : 0 - stride;
  }
  std::uint32_t next(const std::uint8_t* cells, std::uint32_t cell, Side side) const {
    if (cells[cell + step(side)] != passage) [[likely]] {
      return cell + step(side);
    }
    return cell - step(side) * ((axisOf(side) == xAxis ? width : height) - 3);
  }
};

std::size_t largestGrid(const Model& model) {
  std::size_t largest = 0;
  for (const Map& map : model.maps) largest = std::max(largest, Grid(map).size());
  return model.findsRoutes ? largest : 0;
}

std::size_t searchesFor(std::size_t cells) {
  return cells == 0 ? 0 : std::clamp(searchBudget / cells, waysInASet, std::min(4 * cells, mostSearches));
}

std::uint64_t keyOfPlan(const WorldView& world, const Map& map, std::span<const ObjectId> walls) {
  std::uint64_t key = map.maze
                          ? hashWords(map.object, world.opening->seed, world.mazeWords()[map.maze->firstWord])
                          : map.object;
  for (const ObjectId standIn : walls) key = hashWords(key, standIn, world.tallyOf(standIn).digest);
  return key;
}

void drawPlan(const WorldView& world, const Map& map, std::span<const ObjectId> walls, std::uint8_t* cells) {
  const Grid grid(map);
  const auto borderAlong = [&](Axis axis) {
    return world.model->wrap.period[axis] == map.size[axis] ? passage : wall;
  };
  std::memset(cells, borderAlong(yAxis), grid.size());
  for (std::uint32_t row = 0; row < map.rows; ++row) {
    std::uint8_t* const first = cells + grid.at({0, row});
    first[-1] = first[map.columns] = borderAlong(xAxis);
    std::memset(first, unreached, map.columns);
    for (const TileLayer& layer : map.touchableLayers) {
      for (std::uint32_t column = 0; column < map.columns; ++column) {
        const std::uint32_t cell = row * map.columns + column;
        const ObjectId standIn = map.kinds[kindAt(world, map, layer, cell)].standIn;
        if (std::ranges::find(walls, standIn) != walls.end() &&
            !isGone(world, standIn, layer.firstTile + cell)) {
          first[column] = wall;
        }
      }
    }
  }
}

/// Goes on from the cells in the queue until it has reached `start`, and gives what is left of the queue.
/// Whether a cell is open cannot be predicted, so it does the same work for each.
template <bool HasPassages>
std::span<const std::uint32_t> spread(const Grid grid, std::uint8_t* const cells, std::uint32_t* const queue,
                                      std::size_t tail, std::uint32_t start) {
  std::size_t head = 0;
  while (head < tail && (cells[start] == unreached || tail - head > longestFrontKept)) {
    const std::uint8_t farther = cells[queue[head]] == 2 ? 0 : cells[queue[head]] + 1;
    for (const std::size_t end = tail; head < end; ++head) {
      const std::uint32_t cell = queue[head];
      const auto reach = [&](Side side) {
        const std::uint32_t next = HasPassages ? grid.next(cells, cell, side) : cell + grid.step(side);
        const std::uint8_t old = cells[next];
        const unsigned isNew = old == unreached ? 1 : 0;
        cells[next] = static_cast<std::uint8_t>(old - isNew * (unreached - farther));
        queue[tail] = next;
        tail += isNew;
      };
      reach(Side::top);
      reach(Side::bottom);
      reach(Side::left);
      reach(Side::right);
    }
  }
  return {queue + head, tail - head};
}

}  // namespace

Routes::Shelf::Shelf(std::size_t count, std::size_t bytes) : entries_(count / waysInASet * waysInASet) {
  if (entries_.empty()) return;
  bytes_ = std::make_unique_for_overwrite<std::uint8_t[]>(entries_.size() * bytes);  // NOLINT(*-c-arrays)
  for (std::size_t each = 0; each < entries_.size(); ++each) {
    entries_[each].cells = bytes_.get() + each * bytes;
  }
}

Routes::Shelf::Entry& Routes::Shelf::take(std::uint64_t key) {
  const auto set = std::span(entries_).subspan(key % (entries_.size() / waysInASet) * waysInASet, waysInASet);
  auto entry =
      std::ranges::find_if(set, [&](const Entry& each) { return each.used != 0 && each.key == key; });
  if (entry == set.end()) {
    entry = std::ranges::min_element(set, {}, &Entry::used);
    *entry = {.key = key, .cells = entry->cells};
  }
  entry->used = ++uses_;
  return *entry;
}

void Routes::Shelf::wipe() {
  for (Entry& entry : entries_) entry.used = 0;
}

Routes::Routes(const Model& model)
    : gridBytes_(largestGrid(model)),
      plans_(gridBytes_ == 0 ? 0 : 2 * waysInASet, gridBytes_),
      searches_(searchesFor(gridBytes_),
                gridBytes_ + std::min(gridBytes_, longestFrontKept) * sizeof(std::uint32_t)) {
  // NOLINTNEXTLINE(*-c-arrays)
  if (gridBytes_ != 0) queue_ = std::make_unique_for_overwrite<std::uint32_t[]>(gridBytes_);
}

void Routes::wipe() {
  plans_.wipe();
  searches_.wipe();
}

Leads Routes::leadsFrom(const WorldView& world, const Map& map, std::span<const ObjectId> walls,
                        GridPlace from, GridPlace goal) {
  const Grid grid(map);
  const std::uint32_t start = grid.at(from);
  const std::uint64_t planKey = keyOfPlan(world, map, walls);
  Shelf::Entry& search = searches_.take(hashWords(planKey, grid.at(goal), 0));
  std::uint8_t* const cells = search.cells;
  std::uint8_t* const kept = cells + gridBytes_;
  if (std::exchange(search.isNew, false)) {
    Shelf::Entry& plan = plans_.take(planKey);
    if (std::exchange(plan.isNew, false)) drawPlan(world, map, walls, plan.cells);
    std::memcpy(cells, plan.cells, grid.size());
    const std::uint32_t first = grid.at(goal);
    cells[first] = 0;
    std::memcpy(kept, &first, sizeof first);
    search.waiting = 1;
  }
  if (cells[start] == unreached && search.waiting != 0) {
    std::memcpy(queue_.get(), kept, search.waiting * sizeof(std::uint32_t));
    const auto front = (world.model->wrap.any() ? spread<true> : spread<false>)(grid, cells, queue_.get(),
                                                                                search.waiting, start);
    std::memcpy(kept, front.data(), front.size_bytes());
    search.waiting = front.size();
  }
  Leads leads;
  if (cells[start] >= unreached) return leads;
  for (const Side side : sides) {
    const std::uint8_t next = cells[grid.next(cells, start, side)];
    // One that is as far counts as farther, since the search may have stopped short of it.
    if (next != wall) (next == (cells[start] + 2) % 3 ? leads.nearer : leads.farther) |= maskOf(side);
  }
  return leads;
}

}  // namespace xge
