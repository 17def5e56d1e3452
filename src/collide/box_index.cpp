#include "collide/box_index.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace xge {
namespace {

constexpr double smallestCell = 1.0 / 64;
// Each grid takes boxes up to four times the size of the last one's, from `smallestCell` to past any game's.
constexpr std::size_t mostGrids = 24;
constexpr std::uint32_t fewestCells = 16;
// A cell is a little larger than its boxes, so that rounding cannot put neighbours two cells apart.
constexpr double cellSlack = 1.001;
// Rows that start this share of the table apart fall between each other more evenly than any others.
constexpr double goldenShare = 0.381966;

std::uint32_t cellsFor(std::size_t boxes) {
  return std::max(fewestCells, std::bit_ceil(static_cast<std::uint32_t>(boxes * 3)));
}

std::size_t mostStrays(std::size_t boxes) {
  return BoxIndex::few + 4 * static_cast<std::size_t>(std::sqrt(static_cast<double>(boxes)));
}

double extentOf(const Bounds& bounds) { return std::max({bounds.width(), bounds.height(), smallestCell}); }

}  // namespace

BoxIndex::BoxIndex(std::size_t capacity) : added_(capacity) {
  if (capacity <= few) return;
  grids_.reserve(mostGrids);
  filed_.resize(capacity);
  placeOf_.resize(capacity);
  strays_.reserve(mostStrays(capacity));
  cellStarts_.reserve(6 * capacity + mostGrids * fewestCells + 1);
}

/// Fills in each grid's count and largest box, and leaves each item's grid in its `cell`.
void BoxIndex::chooseGrids() {
  const std::span<Item> items(added_.data(), count_);
  Grid all{.count = count_};
  double smallest = extentOf(items.front().bounds);
  for (Item& item : items) {
    all.reachOn = {std::max(all.reachOn.x, item.bounds.width()),
                   std::max(all.reachOn.y, item.bounds.height())};
    smallest = std::min(smallest, extentOf(item.bounds));
    item.cell = 0;
  }
  grids_.clear();
  if (std::max(all.reachOn.x, all.reachOn.y) <= 4 * smallest) return grids_.push_back(all);

  constexpr std::uint32_t unused = mostGrids;
  std::array<std::uint32_t, mostGrids> gridOfLevel{};
  gridOfLevel.fill(unused);
  for (Item& item : items) {
    const auto ratio = static_cast<std::uint64_t>(extentOf(item.bounds) / smallest);
    item.cell = static_cast<std::uint32_t>(std::bit_width(ratio) - 1) / 2;
    gridOfLevel[item.cell] = 0;
  }
  for (std::uint32_t& grid : gridOfLevel) {
    if (grid == unused) continue;
    grid = static_cast<std::uint32_t>(grids_.size());
    grids_.emplace_back();
  }
  for (Item& item : items) {
    item.cell = gridOfLevel[item.cell];
    Grid& grid = grids_[item.cell];
    grid.reachOn = {std::max(grid.reachOn.x, item.bounds.width()),
                    std::max(grid.reachOn.y, item.bounds.height())};
    ++grid.count;
  }
}

void BoxIndex::sizeGrids() {
  std::uint32_t items = 0;
  std::uint32_t cells = 0;
  for (Grid& grid : grids_) {
    grid.cell =
        Vec2{std::max(grid.reachOn.x, smallestCell), std::max(grid.reachOn.y, smallestCell)} * cellSlack;
    grid.perPixel = {1 / grid.cell.x, 1 / grid.cell.y};
    grid.reachOn = grid.cell;
    grid.firstItem = items;
    grid.firstCell = cells;
    grid.cellMask = cellsFor(grid.count) - 1;
    grid.rowStride = static_cast<std::uint32_t>(grid.cellMask * goldenShare) | 1U;
    items += grid.count;
    cells += grid.cellMask + 1;
  }
  cellStarts_.assign(cells + 1, 0);
}

void BoxIndex::sort() {
  if (sorted_ || count_ <= few) return;
  origin_ = {bounds_.left, bounds_.top};
  chooseGrids();
  sizeGrids();
  for (Item& item : std::span(added_.data(), count_)) {
    const Grid& grid = grids_[item.cell];
    const std::uint64_t cell =
        cellAlong(yAxis, grid, item.bounds.top) * grid.rowStride + cellAlong(xAxis, grid, item.bounds.left);
    item.cell = grid.firstCell + static_cast<std::uint32_t>(cell & grid.cellMask);
    ++cellStarts_[item.cell];
  }
  std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
  for (std::uint32_t handle = 0; handle < count_; ++handle) {
    const std::uint32_t place = --cellStarts_[added_[handle].cell];
    filed_[place] = added_[handle];
    placeOf_[handle] = place;
  }
  strays_.clear();
  sorted_ = true;
}

/// Each box looks at the rest of its cell, the cell to its right and the three cells below. Those runs are
/// short and of random lengths, so they are listed and then tested without a branch that depends on them.
std::span<const BoxIndex::IdPair> BoxIndex::nextPairs(const Grid& grid, Cursor& cursor, Batch& batch) const {
  constexpr std::uint32_t shortRun = 4;
  const std::uint32_t* const starts = cellStarts_.data() + grid.firstCell;
  const Item* const filed = filed_.data();
  const std::uint32_t cells = grid.cellMask + 1;
  const std::uint32_t end = grid.firstItem + grid.count;
  auto [place, seen] = cursor;
  std::size_t listed = 0;
  for (; place < end && listed + 2 * shortRun <= batch.size(); ++place) {
    const std::uint32_t cell = filed[place].cell - grid.firstCell;
    const std::uint32_t below = (cell + grid.rowStride - 1) & grid.cellMask;
    const IdPair beside{place + 1, starts[std::min(cell + 2, cells)]};
    const IdPair under{starts[below], starts[std::min(below + 3, cells)]};
    const bool wraps = cell + 2 > cells || below + 3 > cells;
    if (!wraps && std::max(beside.second - beside.first, under.second - under.first) <= shortRun) {
      for (const IdPair run : {beside, under}) {
        for (std::uint32_t step = 0; step < shortRun; ++step) {
          batch[listed + step] = {place, run.first + step};
        }
        listed += run.second - run.first;
      }
      continue;
    }
    const IdPair besideWrapped{starts[0], starts[std::max(cell + 2, cells) - cells]};
    const IdPair underWrapped{starts[0], starts[std::max(below + 3, cells) - cells]};
    std::uint32_t before = 0;
    for (const IdPair run : {beside, under, besideWrapped, underWrapped}) {
      const std::uint32_t after = before + (run.second - run.first);
      for (; seen < after && listed < batch.size(); ++seen) {
        batch[listed++] = {place, run.first + (seen - before)};
      }
      before = after;
    }
    if (seen < before) break;
    seen = 0;
  }
  cursor = {place, seen};

  std::size_t kept = 0;
  for (const auto [first, second] : std::span(batch).first(listed)) {
    batch[kept] = {filed[first].id, filed[second].id};
    kept += filed[first].bounds.meets(filed[second].bounds) ? 1 : 0;
  }
  return std::span(batch).first(kept);
}

void BoxIndex::sortAgain() {
  for (std::uint32_t handle = 0; handle < count_; ++handle) {
    const std::uint32_t place = placeOf_[handle];
    added_[handle].bounds = (place < filed_.size() ? filed_[place] : strays_[place - filed_.size()]).bounds;
  }
  sorted_ = false;
  sort();
}

void BoxIndex::update(std::uint32_t handle, const Bounds& bounds) {
  bounds_.include(bounds);
  Item& home = added_[handle];
  if (!sorted_) {
    home.bounds = bounds;
    return;
  }
  const std::uint32_t place = placeOf_[handle];
  if (place >= filed_.size()) {
    strays_[place - filed_.size()].bounds = bounds;
    return;
  }

  // A bounce stays close to the filed corner, so it costs only a slightly wider search.
  Grid& grid =
      *std::ranges::find_if(grids_, [&](const Grid& each) { return place < each.firstItem + each.count; });
  const Vec2 corner{home.bounds.left, home.bounds.top};
  const Vec2 on = (Vec2{bounds.right, bounds.bottom} - corner) * cellSlack;
  const Vec2 back = (corner - Vec2{bounds.left, bounds.top}) * cellSlack;
  if (on.x <= 2 * grid.cell.x && on.y <= 2 * grid.cell.y && back.x <= grid.cell.x && back.y <= grid.cell.y) {
    grid.reachOn = {std::max(grid.reachOn.x, on.x), std::max(grid.reachOn.y, on.y)};
    grid.reachBack = {std::max(grid.reachBack.x, back.x), std::max(grid.reachBack.y, back.y)};
    filed_[place].bounds = bounds;
    return;
  }
  filed_[place].bounds = {};
  addStray(handle, bounds);
}

std::uint32_t BoxIndex::insert(std::uint32_t id, const Bounds& bounds) {
  const std::uint32_t handle = count_++;
  added_[handle] = {bounds, id};
  bounds_.include(bounds);
  if (sorted_) addStray(handle, bounds);
  return handle;
}

void BoxIndex::addStray(std::uint32_t handle, const Bounds& bounds) {
  placeOf_[handle] = static_cast<std::uint32_t>(filed_.size() + strays_.size());
  strays_.push_back({bounds, added_[handle].id});
  if (strays_.size() >= mostStrays(count_)) sortAgain();
}

}  // namespace xge
