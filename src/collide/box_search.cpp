#include <algorithm>
#include <array>
#include <bit>

#include "collide/box_index.hpp"

// The part of box_index.hpp that looks through the grids.
namespace xge {
namespace {

constexpr std::uint32_t lanes = BoxColumns::lanes;
constexpr std::uint32_t block = BoxColumns::block;
constexpr std::uint32_t rowsAtOnce = 2;
constexpr std::size_t batchSize = 64;

/// The part of `area` that the trail can reach between two heights.
Bounds narrowed(Bounds area, const Trail& trail, double top, double bottom) {
  const auto placeAt = [&](double height) {
    return trail.position.x +
           trail.shift.x * std::clamp((height - trail.position.y) / trail.shift.y, 0.0, 1.0);
  };
  const double one = placeAt(top - trail.size.y - 2 * nearMargin);
  const double other = placeAt(bottom + 2 * nearMargin);
  area.left = std::max(area.left, static_cast<float>(std::min(one, other) - 2 * nearMargin));
  area.right = std::min(area.right, static_cast<float>(std::max(one, other) + trail.size.x + 2 * nearMargin));
  return area;
}

}  // namespace

template <typename Visit>
[[gnu::always_inline]] inline void BoxIndex::inRun(const Bounds area, std::uint32_t first, std::uint32_t end,
                                                   Visit visit) const {
  do {
    for (std::uint32_t bits = filed_.meeting(area, first, end - first); bits != 0; bits &= bits - 1) {
      visit(labels_[first + static_cast<std::uint32_t>(std::countr_zero(bits))].id);
    }
  } while ((first += lanes) < end);
}

/// Scans `count` cells of the table from `slot`, round its end if need be.
template <typename Visit>
[[gnu::always_inline]] inline void BoxIndex::inCells(const Grid& grid, const Bounds area, std::uint32_t slot,
                                                     std::uint32_t count, Visit visit) const {
  const std::uint32_t* const starts = cellStarts_.data() + grid.firstCell;
  const std::uint32_t cells = grid.cellMask + 1;
  inRun(area, starts[slot], starts[std::min(slot + count, cells)], visit);
  if (slot + count > cells) [[unlikely]] {
    inRun(area, starts[0], starts[slot + count - cells], visit);
  }
}

/// Hands on what it finds in batches, so that the search itself has few branches to mispredict.
class BoxIndex::Search {
public:
  Search(const BoxIndex& index, const TakeIds& take) : index_(index), take_(take) {}

  void add(std::uint32_t id) {
    found_[count_++] = id;
    if (count_ == batchSize) flush();
  }
  void flush() {
    if (count_ != 0) take_({found_.data(), count_});
    count_ = 0;
  }

  [[gnu::always_inline]] void inGrid(const Grid& grid, const Bounds& area, const Trail* trail) {
    const Span rows = cellsAlong(yAxis, grid, area.top, std::min(area.bottom, index_.bounds_.bottom));
    const Span columns = columnsOf(grid, area);
    if (rows.count <= rowsAtOnce && columns.count <= lanes) return inRows(grid, area, columns, rows);
    inManyRows(grid, area, columns, rows, trail);
  }

private:
  struct Span {
    std::int64_t first, count;
  };

  static Span cellsAlong(Axis axis, const Grid& grid, double least, double most) {
    const std::int64_t first = std::max<std::int64_t>(grid.cellAlong(axis, least - grid.reachOn[axis]), 0);
    return {first, std::max<std::int64_t>(grid.cellAlong(axis, most + grid.reachBack[axis]) - first + 1, 0)};
  }
  Span columnsOf(const Grid& grid, const Bounds& area) const {
    return cellsAlong(xAxis, grid, area.left, std::min(area.right, index_.bounds_.right));
  }

  [[gnu::noinline]] void inLongRow(const Grid& grid, const Bounds& area, std::uint32_t slot,
                                   std::uint32_t count) {
    index_.inCells(grid, area, slot, count, [this](std::uint32_t id) { add(id); });
  }

  /// At most `rowsAtOnce`, and no more columns than the table has cells.
  [[gnu::always_inline]] void inRows(const Grid& grid, const Bounds& area, Span columns, Span rows) {
    const std::uint32_t* const starts = index_.cellStarts_.data() + grid.firstCell;
    const std::uint32_t cells = grid.cellMask + 1;
    std::array<std::uint32_t, rowsAtOnce> firsts;
    std::uint32_t bits = 0;
    for (std::uint32_t row = 0; row < rowsAtOnce; ++row) {
      const std::uint32_t slot = grid.slotOf(columns.first, rows.first + row);
      const std::uint32_t width = static_cast<std::uint32_t>(columns.count) * (row < rows.count ? 1U : 0U);
      firsts[row] = starts[slot];
      const std::uint32_t count = starts[std::min(slot + width, cells)] - firsts[row];
      if (slot + width > cells || count > lanes) [[unlikely]] {
        inLongRow(grid, area, slot, width);
      } else {
        bits |= index_.filed_.meeting(area, firsts[row], count) << (row * lanes);
      }
    }
    for (; bits != 0; bits &= bits - 1) {
      const auto bit = static_cast<std::uint32_t>(std::countr_zero(bits));
      add(index_.labels_[firsts[bit / lanes] + bit % lanes].id);
    }
  }

  [[gnu::noinline]] void inManyRows(const Grid& grid, const Bounds& area, Span columns, Span rows,
                                    const Trail* trail) {
    const auto height = static_cast<double>(rows.count);
    auto width = static_cast<double>(columns.count);
    const bool isSlanted = trail != nullptr && columns.count > lanes && rows.count > rowsAtOnce &&
                           std::abs(trail->shift.y) > trail->size.y + grid.cell.y;
    if (isSlanted) {
      const double band = trail->size.y + (rowsAtOnce + 1) * grid.cell.y;
      width = std::min(width,
                       (trail->size.x + std::abs(trail->shift.x / trail->shift.y) * band) * grid.perPixel.x);
    }
    // Each box that a scan lets through to a trail has to be turned away later.
    if (height * (width + lanes) > (isSlanted ? 4.0 : 1.0) * (grid.cellMask + 1)) {
      return inLongRow(grid, area, 0, grid.cellMask + 1);
    }
    for (std::int64_t row = rows.first, end = row + rows.count; row < end; row += rowsAtOnce) {
      const double top = grid.origin.y + static_cast<double>(row) * grid.cell.y;
      const Bounds part = !isSlanted ? area
                                     : narrowed(area, *trail, top - grid.reachBack.y,
                                                top + rowsAtOnce * grid.cell.y + grid.reachOn.y);
      if (isSlanted) columns = columnsOf(grid, part);
      columns.count = std::min<std::int64_t>(columns.count, grid.cellMask + 1);
      inRows(grid, part, columns, {row, std::min<std::int64_t>(end - row, rowsAtOnce)});
    }
  }

  const BoxIndex& index_;
  const TakeIds& take_;
  std::size_t count_ = 0;
  std::array<std::uint32_t, batchSize> found_;
};

void BoxIndex::searchGrids(const Bounds& area, const Trail* trail, const TakeIds& take) const {
  Search search(*this, take);
  for (const Grid& grid : grids_) search.inGrid(grid, area, trail);
  for (const Item& stray : strays_) {
    if (stray.bounds.meets(area)) search.add(stray.id);
  }
  search.flush();
}

class BoxIndex::PairSearch {
public:
  PairSearch(const BoxIndex& index, PairSink& sink) : index_(index), sink_(sink) {}

  void add(std::uint32_t first, std::uint32_t second) {
    pairs_[count_++] = {first, second};
    if (count_ == pairs_.size()) flush();
  }
  /// Gives whether the sink wants more.
  bool flush() {
    goesOn_ = goesOn_ && (count_ == 0 || sink_.take({pairs_.data(), count_}));
    count_ = 0;
    return goesOn_;
  }

  void within(const Grid& grid) {
    for (std::uint32_t first = grid.firstItem, end = first + grid.count; first < end && goesOn_;
         first += block) {
      withNeighbours(grid, first, std::min(end - first, block));
    }
  }

  void across(const Grid& fine, const Grid& coarse) {
    const double cellsUnder =
        (coarse.largest.x * fine.perPixel.x + 2) * (coarse.largest.y * fine.perPixel.y + 2);
    const double inACell = coarse.count * coarse.largest.x * coarse.largest.y /
                           std::max(index_.bounds_.width() * index_.bounds_.height(), 1.0);
    const bool coarseAsks =
        inACell > lanes || coarse.count * std::min<double>(cellsUnder, fine.count) < fine.count * 32.0;
    const Grid& askers = coarseAsks ? coarse : fine;
    for (std::uint32_t place = askers.firstItem; place < askers.firstItem + askers.count && goesOn_;
         ++place) {
      asker_ = index_.labels_[place].id;
      const Trail trail = coarseAsks ? sink_.trailOf(asker_) : Trail{};
      search_.inGrid(coarseAsks ? fine : coarse, index_.filed_.at(place), coarseAsks ? &trail : nullptr);
      search_.flush();
    }
  }

private:
  static constexpr std::uint32_t reachesBelow = 1U << lanes;
  static constexpr std::uint32_t isCrowded = 2U << lanes;

  /// For each of a block of boxes: which of the next few it meets, and whether it has more to look at.
  std::array<std::uint32_t, block> findingsOf(const Grid& grid, std::size_t first) const {
    const Label* const labels = index_.labels_.data() + first;
    const BoxColumns& filed = index_.filed_;
    const std::uint32_t lastCell = grid.firstCell + grid.cellMask;
    const auto origin = static_cast<float>(grid.origin.y);
    // These two allow for the rounding of floats.
    const auto fewer = static_cast<float>(grid.perPixel.y * (1 - 0x1p-21));
    const auto more = static_cast<float>(grid.perPixel.y * (1 + 0x1p-21));
    std::array<std::uint32_t, block> findings;
    for (std::size_t step = 0; step < block; ++step) {
      const Bounds box = filed.at(first + step);
      const std::uint32_t cell = labels[step].cell;
      const bool spansRows = static_cast<std::int32_t>((box.top - origin) * fewer) !=
                             static_cast<std::int32_t>((box.bottom - origin) * more);
      const std::uint32_t beyond = labels[step + BoxColumns::ahead + 1].cell;
      findings[step] =
          filed.meetingNext(first + step) | (reachesBelow & BoxColumns::allIf(spansRows)) |
          (isCrowded & (BoxColumns::allIf(beyond - cell <= 1) | BoxColumns::allIf(cell == lastCell)));
    }
    return findings;
  }

  /// Each box looks at the rest of its cell and the cell to its right, and if it reaches them at the three
  /// below.
  void withNeighbours(const Grid& grid, std::uint32_t first, std::uint32_t count) {
    const Label* const labels = index_.labels_.data() + first;
    const BoxColumns& filed = index_.filed_;
    const std::array<std::uint32_t, block> findings = findingsOf(grid, first);
    static constexpr auto stepBits = [] {
      std::array<std::uint32_t, block> bits{};
      for (std::uint32_t step = 0; step < block; ++step) bits[step] = 1U << step;
      return bits;
    }();
    std::uint32_t beside = 0;
    std::uint32_t under = 0;
    for (std::size_t step = 0; step < block; ++step) {
      beside |= stepBits[step] & BoxColumns::allIf((findings[step] & ~reachesBelow) != 0);
      under |= stepBits[step] & BoxColumns::allIf((findings[step] & reachesBelow) != 0);
    }
    const std::uint32_t present = ~0U >> (block - count);
    for (beside &= present; beside != 0; beside &= beside - 1) {
      const auto step = static_cast<std::uint32_t>(std::countr_zero(beside));
      const auto [id, cell] = labels[step];
      if ((findings[step] & isCrowded) == 0) [[likely]] {
        for (std::uint32_t bits = findings[step] & ~reachesBelow; bits != 0; bits &= bits - 1) {
          add(id, labels[step + 1 + static_cast<std::uint32_t>(std::countr_zero(bits))].id);
        }
      } else if (goesOn_) {
        const Bounds box = filed.at(first + step);
        const auto meet = [this, self = id](std::uint32_t other) { add(self, other); };
        index_.inRun(box, first + step + 1, index_.cellStarts_[cell + 1], meet);
        index_.inCells(grid, box, (cell - grid.firstCell + 1) & grid.cellMask, 1, meet);
      }
    }
    for (under &= present; under != 0; under &= under - 1) {
      const auto step = static_cast<std::uint32_t>(std::countr_zero(under));
      const std::uint32_t below = (labels[step].cell - grid.firstCell + grid.rowStride - 1) & grid.cellMask;
      index_.inCells(grid, filed.at(first + step), below, 3,
                     [&](std::uint32_t other) { add(labels[step].id, other); });
    }
  }

  const BoxIndex& index_;
  PairSink& sink_;
  bool goesOn_ = true;
  std::uint32_t asker_ = 0;
  TakeIds take_ = [this](std::span<const std::uint32_t> ids) {
    for (const std::uint32_t id : ids) add(asker_, id);
  };
  Search search_{index_, take_};
  std::size_t count_ = 0;
  std::array<IdPair, 4 * batchSize> pairs_;
};

bool BoxIndex::findPairs(PairSink& sink) const {
  PairSearch search(*this, sink);
  if (!sorted_) {
    for (std::uint32_t first = 0; first < count_; ++first) {
      for (const Item& other : items().subspan(first + 1)) {
        if (added_[first].bounds.meets(other.bounds)) search.add(added_[first].id, other.id);
      }
    }
    return search.flush();
  }
  for (std::size_t level = 0; level < grids_.size(); ++level) {
    search.within(grids_[level]);
    for (std::size_t finer = 0; finer < level; ++finer) search.across(grids_[finer], grids_[level]);
  }
  return search.flush();
}

}  // namespace xge
