#include "sim/bands.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "collide/lap_search.hpp"
#include "sim/closeness.hpp"
#include "sim/forecast.hpp"

namespace xge {
namespace {

/// All that a body covers as it goes that way.
Body boxAlong(const Body& body, Vec2 way) {
  return {body.position + Vec2{std::min(way.x, 0.0), std::min(way.y, 0.0)},
          {},
          body.size + Vec2{std::abs(way.x), std::abs(way.y)}};
}

Body boxAhead(const Body& body) { return boxAlong(body, wayAhead(body.velocity)); }

bool hasSeveral(Bits bits) { return (bits & (bits - 1)) != 0; }

/// Whether two objects that overlap would still not touch, so long as both are steady.
bool ignoreEachOther(const WorldView& world, ObjectId a, ObjectId b) {
  const Model& model = *world.model;
  const auto sleeps = [&](ObjectId id) { return (world.flags[wordOf(id)].awake & bitOf(id)) == 0; };
  const auto rests = [&](ObjectId id) {
    return isZero(world.body(id).velocity) && !model.objects[id].sticks;
  };
  return (rests(a) && rests(b)) || (sleeps(a) && sleeps(b)) || model.areInLockstep(a, b);
}

template <typename Visit>
void searchScenery(const WorldView& world, std::uint32_t crowd, const Body& box, Visit visit) {
  searchEachLap(world.model->wrap, world.opening->scenery->crowds[crowd],
                Bounds::swept(box.position, box.size, {}), true, visit);
}

}  // namespace

Bands::Bands(const WorldView& world, const Model& model)
    : world_(world), model_(model), tangible_(model.banded.wordCount()) {
  if (model.banded.empty()) return;
  for (const Axis axis : {xAxis, yAxis}) {
    // A lap must lead to the same band.
    const double period = model.wrap.period[axis];
    bandsInAPixel_[axis] =
        Sheet::bands / (period != 0 ? period : std::min(model.world[axis], 2 * model.window[axis]));
  }
  for (const auto& word : model.banded) {
    shares_.push_back({static_cast<std::uint32_t>(shares_.size()), word.index, word.bits});
    const ObjectId first = word.index * 64;
    scenery_.push_back(first < model.movableCount ? ~bitsFrom(first, model.movableCount) : ~Bits{0});
  }
  const auto enrol = [&](std::vector<Bits>& bySheet, const Crowd& crowd) {
    for (const auto& word : crowd.members) {
      const auto sheets = std::span(shares_).first(bySheet.size());
      bySheet[std::ranges::lower_bound(sheets, word.index, {}, &Share::word)->sheet] |= word.bits;
    }
  };
  companies_.resize(model.crowds.size());
  for (std::uint32_t index = 0; index < model.crowds.size(); ++index) {
    const Crowd& crowd = model.crowds[index];
    if (!crowd.isBanded) continue;
    std::vector<Bits> members(tangible_.size());
    std::vector<Bits> partners(tangible_.size());
    enrol(members, crowd);
    const auto firstVast = static_cast<std::uint32_t>(vast_.size());
    for (const std::uint32_t partner : crowd.partners) {
      model.crowds[partner].isBanded ? enrol(partners, model.crowds[partner]) : vast_.push_back(partner);
    }
    // A sleeper goes with the crowd that it moves in.
    for (std::size_t sheet = 0; crowd.fixed && sheet < members.size(); ++sheet) {
      members[sheet] &= scenery_[sheet];
    }
    companies_[index] = {
        addShares(members), addShares(partners), {firstVast, static_cast<std::uint32_t>(vast_.size())}};
    largestFirst_.push_back(index);
  }
  std::ranges::stable_sort(largestFirst_, std::greater{},
                           [&](std::uint32_t crowd) { return model.crowds[crowd].members.size(); });
}

Range Bands::addShares(const std::vector<Bits>& bySheet) {
  const auto first = static_cast<std::uint32_t>(shares_.size());
  for (std::uint32_t sheet = 0; sheet < bySheet.size(); ++sheet) {
    if (bySheet[sheet] != 0) shares_.push_back({sheet, shares_[sheet].word, bySheet[sheet]});
  }
  return {first, static_cast<std::uint32_t>(shares_.size())};
}

inline Bands::Span Bands::spanOf(const Body& box, Axis axis) const {
  // Whole laps, and enough to make any place positive.
  constexpr double shift = 0x1p42;
  const auto bandOf = [&](double place) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(place * bandsInAPixel_[axis] + shift));
  };
  const std::uint64_t first = bandOf(box.position[axis] - nearMargin);
  return {first,
          std::min(bandOf(box.position[axis] + box.size[axis] + nearMargin), first + Sheet::bands - 1)};
}

inline Bits Bands::filedNear(const Sheet& sheet, const Body& box) const {
  const auto within = [](const std::array<Bits, Sheet::bands>& bands, Span span) {
    Bits bits = bands[span.first % Sheet::bands] | bands[span.last % Sheet::bands];
    while (++span.first < span.last) bits |= bands[span.first % Sheet::bands];
    return bits;
  };
  const Bits inRows = within(sheet.rows, spanOf(box, yAxis));
  return inRows == 0 ? 0 : inRows & within(sheet.columns, spanOf(box, xAxis));
}

/// Gives false, and leaves the object a stray, if it may touch one that is filed.
bool Bands::file(ObjectId id, const Company& company, Sheet& sheet) {
  const Body& body = world_.body(id);
  const Body box = boxAhead(body);
  bool clashes = false;
  const auto check = [&](ObjectId other) {
    clashes = clashes || (other != id && mayMeet(box, boxAhead(world_.body(other)), {}, model_.wrap) &&
                          !ignoreEachOther(world_, id, other));
  };
  for (const Share& share : company.partners.of(shares_)) {
    const Sheet& theirs = world_.sheets()[share.sheet];
    const Bits filed = share.bits & theirs.filed;
    if (filed != 0) forEachBit(share.word, filed & filedNear(theirs, box), check);
  }
  for (const std::uint32_t crowd : company.vast.of(vast_)) searchScenery(world_, crowd, box, check);
  if (clashes) return false;

  const auto enter = [bit = bitOf(id)](std::array<Bits, Sheet::bands>& bands, Span span) {
    for (; span.first <= span.last; ++span.first) bands[span.first % Sheet::bands] |= bit;
  };
  enter(sheet.rows, spanOf(box, yAxis));
  enter(sheet.columns, spanOf(box, xAxis));
  sheet.filed |= bitOf(id);
  sheet.still |= isZero(body.velocity) ? bitOf(id) : 0;
  return true;
}

void Bands::refile() {
  Sheet* const sheets = world_.sheets();
  for (std::size_t index = 0; index < tangible_.size(); ++index) {
    const Flags& flags = world_.flags[shares_[index].word];
    Sheet& sheet = sheets[index];
    const Bits kept = sheet.still & flags.tangible() & (flags.steady | scenery_[index]);
    if (kept == sheet.filed) continue;
    sheet.filed = sheet.still = kept;
    for (Bits& row : sheet.rows) row &= kept;
    for (Bits& column : sheet.columns) column &= kept;
  }
  std::size_t strays = 0;
  for (const std::uint32_t crowd : largestFirst_) {
    const Company& company = companies_[crowd];
    for (const Share& share : company.members.of(shares_)) {
      Sheet& sheet = sheets[share.sheet];
      Bits left = share.bits & world_.flags[share.word].tangible() & ~sheet.filed;
      for (; left != 0; left &= left - 1) {
        if (!file(firstIn(share.word, left), company, sheet) && ++strays > mostStrays) return;
      }
    }
  }
}

/// With `IsPlain`, the world does not wrap and nothing is carried.
template <bool IsPlain>
[[gnu::always_inline]] inline bool Bands::findPairsOf(ObjectId id) {
  const Company& company = companies_[model_.objects[id].crowd];
  const Body& body = world_.body(id);
  const Vec2 pace = IsPlain ? body.velocity : world_.pace(id);
  const auto check = [&](ObjectId other) {
    const Body& its = world_.body(other);
    if (!mayMeet(body, its, pace - (IsPlain ? its.velocity : world_.pace(other)),
                 IsPlain ? Wrap{} : model_.wrap)) {
      return;
    }
    if (pairCount_ < pairs_.size()) pairs_[pairCount_++] = model_.pairOf(id, other);
  };
  for (const Share& share : company.partners.of(shares_)) {
    const Tangible now = tangible_[share.sheet];
    Bits filed = share.bits & now.filed;
    if (hasSeveral(filed)) filed &= filedNear(world_.sheets()[share.sheet], boxAlong(body, pace));
    forEachBit(share.word, filed | (share.bits & now.stray), check);
  }
  for (const std::uint32_t crowd : company.vast.of(vast_)) {
    searchScenery(world_, crowd, boxAlong(body, pace), [&](ObjectId other) {
      if (other != id && world_.tangible(other)) check(other);
    });
  }
  return pairCount_ < pairs_.size();
}

bool Bands::findPairs() {
  pairCount_ = 0;
  if (tangible_.empty()) return model_.crowds.empty();
  struct Stray {
    ObjectId id;
    std::uint32_t sheet;
  };
  std::array<Stray, mostStrays> strays;  // NOLINT(*-member-init)
  std::size_t count = 0;
  for (std::uint32_t index = 0; index < tangible_.size(); ++index) {
    const Share& all = shares_[index];
    const Flags& flags = world_.flags[all.word];
    const Bits tangible = all.bits & flags.tangible();
    const Bits filed = tangible & world_.sheets()[index].filed & (flags.steady | scenery_[index]);
    tangible_[index] = {filed, 0};
    for (Bits left = tangible & ~filed; left != 0; left &= left - 1) {
      if (count == mostStrays) return false;
      strays[count++] = {firstIn(all.word, left), index};
    }
  }
  const bool isPlain = !model_.wrap.any() && !world_.header->carriesOrHops();
  for (const auto [id, sheet] : std::span(strays).first(count)) {
    if (!(isPlain ? findPairsOf<true>(id) : findPairsOf<false>(id))) return false;
    // Only those after it look at it, so each two are tried once.
    tangible_[sheet].stray |= bitOf(id);
  }
  return true;
}

}  // namespace xge
