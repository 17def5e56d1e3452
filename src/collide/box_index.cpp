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
constexpr double boxesToARow = 5;
constexpr double mostRows = 1 << 30;
// A cell is a little larger than its boxes, so that rounding cannot put neighbours two cells apart.
constexpr double cellSlack = 1.001;
// Rows that start this share of the table apart fall between each other more evenly than any others.
constexpr double goldenShare = 0.381966;

std::uint32_t cellsFor(std::size_t boxes) {
  return std::max(fewestCells, std::bit_ceil(static_cast<std::uint32_t>(boxes)));
}

std::size_t mostStrays(std::size_t boxes) {
  return BoxIndex::few + 4 * static_cast<std::size_t>(std::sqrt(static_cast<double>(boxes)));
}

double extentOf(const Bounds& bounds) { return std::max({bounds.width(), bounds.height(), smallestCell}); }

}  // namespace

BoxIndex::BoxIndex(std::size_t capacity) : added_(capacity), filed_(capacity <= few ? 0 : capacity) {
  if (capacity <= few) return;
  grids_.reserve(mostGrids);
  labels_.resize(capacity + BoxColumns::padding);
  placeOf_.resize(capacity);
  strays_.reserve(mostStrays(capacity));
  cellStarts_.reserve(2 * capacity + mostGrids * fewestCells + 1);
}

/// Fills in each grid's count and largest box. If there are several, it leaves each item's in `placeOf_`.
void BoxIndex::chooseGrids() {
  // The least width and height, negated, and then the most.
  std::array<float, 4> most{-Bounds::huge, -Bounds::huge, 0, 0};
  for (const Item& item : items()) {
    const auto sides = std::bit_cast<std::array<float, 4>>(item.bounds);
    const std::array opposites{sides[2], sides[3], sides[0], sides[1]};
#pragma GCC unroll 1
    for (std::size_t side = 0; side < sides.size(); ++side) {
      const float length = sides[side] - opposites[side];
      most[side] = most[side] > length ? most[side] : length;
    }
  }
  const double smallest = std::max<double>(std::max(-most[0], -most[1]), smallestCell);
  grids_.clear();
  if (std::max(most[2], most[3]) <= 4 * smallest) {
    return grids_.push_back({.reachOn = {most[2], most[3]}, .count = count_});
  }

  constexpr std::uint32_t unused = mostGrids;
  std::array<std::uint32_t, mostGrids> gridOfLevel{};
  gridOfLevel.fill(unused);
  for (std::uint32_t handle = 0; handle < count_; ++handle) {
    const auto ratio = static_cast<std::uint64_t>(extentOf(added_[handle].bounds) / smallest);
    placeOf_[handle] = static_cast<std::uint32_t>(std::bit_width(ratio | 1U) - 1) / 2;
    gridOfLevel[placeOf_[handle]] = 0;
  }
  for (std::uint32_t& grid : gridOfLevel) {
    if (grid == unused) continue;
    grid = static_cast<std::uint32_t>(grids_.size());
    grids_.emplace_back();
  }
  for (std::uint32_t handle = 0; handle < count_; ++handle) {
    const Item& item = added_[handle];
    Grid& grid = grids_[placeOf_[handle] = gridOfLevel[placeOf_[handle]]];
    grid.reachOn = {std::max(grid.reachOn.x, item.bounds.width()),
                    std::max(grid.reachOn.y, item.bounds.height())};
    ++grid.count;
  }
}

void BoxIndex::sizeGrids() {
  std::uint32_t items = 0;
  std::uint32_t cells = 0;
  for (Grid& grid : grids_) {
    grid.largest =
        Vec2{std::max(grid.reachOn.x, smallestCell), std::max(grid.reachOn.y, smallestCell)} * cellSlack;
    grid.cell = {grid.largest.x, std::max(grid.largest.y * boxesToARow, bounds_.height() / mostRows)};
    grid.origin = {bounds_.left, bounds_.top};
    grid.perPixel = {1 / grid.cell.x, 1 / grid.cell.y};
    grid.reachOn = grid.largest;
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
  chooseGrids();
  sizeGrids();
  const std::span<const Item> all = items();
  std::uint32_t* const starts = cellStarts_.data();
  std::uint32_t* const places = placeOf_.data();
  const auto tally = [&](const Grid& grid, std::size_t handle) {
    const Bounds& bounds = all[handle].bounds;
    places[handle] =
        grid.firstCell + grid.slotOf(grid.cellAlong(xAxis, bounds.left), grid.cellAlong(yAxis, bounds.top));
    ++starts[places[handle]];
  };
  if (grids_.size() == 1) {
    const Grid only = grids_.front();
    for (std::size_t handle = 0; handle < all.size(); ++handle) tally(only, handle);
  } else {
    for (std::size_t handle = 0; handle < all.size(); ++handle) tally(grids_[places[handle]], handle);
  }
  std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
  // Only the small labels are scattered. Reading out of order costs less than writing so.
  for (std::uint32_t handle = 0; handle < all.size(); ++handle) {
    const std::uint32_t cell = places[handle];
    labels_[places[handle] = --starts[cell]] = {handle, cell};
  }
  for (std::size_t place = 0; place < all.size(); ++place) {
    const Item& item = all[labels_[place].id];
    labels_[place].id = item.id;
    filed_.set(place, item.bounds);
  }
  for (std::size_t place = all.size(); place < all.size() + BoxColumns::padding; ++place) {
    labels_[place].cell = ~0U;
    filed_.set(place, {bounds_.right, bounds_.top, -Bounds::huge, bounds_.top});
  }
  strays_.clear();
  sorted_ = true;
}

void BoxIndex::sortAgain() {
  for (std::uint32_t handle = 0; handle < count_; ++handle) {
    const std::uint32_t place = placeOf_[handle];
    added_[handle].bounds =
        place < labels_.size() ? filed_.at(place) : strays_[place - labels_.size()].bounds;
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
  if (place >= labels_.size()) {
    strays_[place - labels_.size()].bounds = bounds;
    return;
  }

  // A bounce stays close to the filed corner, so it costs only a slightly wider search.
  Grid& grid =
      *std::ranges::find_if(grids_, [&](const Grid& each) { return place < each.firstItem + each.count; });
  const Vec2 corner{home.bounds.left, home.bounds.top};
  const Vec2 on = (Vec2{bounds.right, bounds.bottom} - corner) * cellSlack;
  const Vec2 back = (corner - Vec2{bounds.left, bounds.top}) * cellSlack;
  if (on.x <= 2 * grid.largest.x && on.y <= 2 * grid.largest.y && back.x <= grid.largest.x &&
      back.y <= grid.largest.y) {
    grid.reachOn = {std::max(grid.reachOn.x, on.x), std::max(grid.reachOn.y, on.y)};
    grid.reachBack = {std::max(grid.reachBack.x, back.x), std::max(grid.reachBack.y, back.y)};
    filed_.set(place, bounds);
    return;
  }
  filed_.set(place, {});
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
  placeOf_[handle] = static_cast<std::uint32_t>(labels_.size() + strays_.size());
  strays_.push_back({bounds, added_[handle].id});
  if (strays_.size() >= mostStrays(count_)) sortAgain();
}

}  // namespace xge
