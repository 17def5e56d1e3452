#include "sim/bands.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <iterator>
#include <optional>

#include "collide/lap_search.hpp"
#include "sim/closeness.hpp"
#include "sim/forecast.hpp"

namespace xge {
namespace {

/// All that a body covers as it goes that way.
inline Body boxAlong(const Body& body, Vec2 way) {
  return {body.position + Vec2{std::min(way.x, 0.0), std::min(way.y, 0.0)},
          {},
          body.size + Vec2{std::abs(way.x), std::abs(way.y)}};
}

[[gnu::always_inline]] inline Body boxAhead(const WorldView& world, const Body& body) {
  return boxAlong(body, wayAhead(world, body.velocity));
}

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

/// Whether a crowd is small, and may touch a far larger one that moves.
bool isOutnumbered(const Model& model, const Crowd& crowd) {
  return std::ranges::any_of(crowd.partners, [&](std::uint32_t partner) {
    return !model.crowds[partner].fixed && model.crowds[partner].members.size() > 8 * crowd.members.size();
  });
}

template <typename Visit>
void searchScenery(const WorldView& world, std::uint32_t crowd, const Body& box, Visit visit) {
  searchEachLap(world.model->wrap, world.opening->scenery->crowds[crowd],
                Bounds::swept(box.position, box.size, {}), true, visit);
}

/// Whether an object that keeps within the box may touch another before the next forecast.
[[gnu::noinline]] bool clash(const WorldView& world, ObjectId id, const Body& box, ObjectId other) {
  return other != id && mayMeet(box, boxAhead(world, world.body(other)), {}, world.model->wrap) &&
         !ignoreEachOther(world, id, other);
}

[[gnu::noinline]] bool clashesWithScenery(const WorldView& world, ObjectId id, const Body& box,
                                          std::uint32_t crowd) {
  bool clashes = false;
  searchScenery(world, crowd, box,
                [&](ObjectId other) { clashes = clashes || clash(world, id, box, other); });
  return clashes;
}

}  // namespace

Bands::Bands(const WorldView& world, const Paths& paths, const Model& model)
    : world_(world),
      paths_(paths),
      model_(model),
      wraps_(model.wrap.any()),
      tangible_(model.banded.wordCount()) {
  const auto isBanded = [&](ObjectId id) { return model.crowds[model.objects[id].crowd].isBanded; };
  std::ranges::copy_if(model.lonePairs, std::back_inserter(apart_), [&](const LonePair& lone) {
    return !isBanded(lone.pair.first) || !isBanded(lone.pair.second);
  });
  isOfUse_ = (!model.banded.empty() || model.joins.empty()) && apart_.size() < pairs_.size();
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
  const auto sheetOf = [&](std::uint32_t word) {
    return std::ranges::lower_bound(std::span(shares_).first(tangible_.size()), word, {}, &Share::word)
        ->sheet;
  };
  companies_.resize(model.crowds.size());
  yielding_.resize(tangible_.size());
  std::vector<bool> isJoined(model.crowds.size());
  for (const Join join : model.joins) isJoined[join.first] = isJoined[join.second] = true;
  std::vector<std::uint32_t> crowds;
  for (std::uint32_t index = 0; index < model.crowds.size(); ++index) {
    if (model.crowds[index].isBanded) crowds.push_back(index);
  }
  std::ranges::stable_sort(crowds, std::greater{},
                           [&](std::uint32_t crowd) { return model.crowds[crowd].members.size(); });
  for (const std::uint32_t index : crowds) {
    std::vector<Bits> partners(tangible_.size());
    const auto firstVast = static_cast<std::uint32_t>(vast_.size());
    for (const std::uint32_t partner : model.crowds[index].partners) {
      const Crowd& theirs = model.crowds[partner];
      if (theirs.isBanded) {
        for (const auto& word : theirs.members) partners[sheetOf(word.index)] |= word.bits;
      } else if (isJoined[partner]) {
        vast_.push_back(partner);
      }
    }
    companies_[index] = {addShares(partners), {firstVast, static_cast<std::uint32_t>(vast_.size())}};
    const bool yields = isOutnumbered(model, model.crowds[index]);
    for (const auto& word : model.crowds[index].members) {
      if (yields) yielding_[sheetOf(word.index)] |= word.bits;
      members_.push_back({sheetOf(word.index), word.index, word.bits});
    }
  }
}

Range Bands::addShares(const std::vector<Bits>& bySheet) {
  const auto first = static_cast<std::uint32_t>(shares_.size());
  for (std::uint32_t sheet = 0; sheet < bySheet.size(); ++sheet) {
    if (bySheet[sheet] != 0) shares_.push_back({sheet, shares_[sheet].word, bySheet[sheet]});
  }
  return {first, static_cast<std::uint32_t>(shares_.size())};
}

[[gnu::always_inline]] inline Bands::Cover Bands::coverOf(const Body& box) const {
  const auto spanAlong = [&](Axis axis) {
    // Whole laps, and enough to make any place positive.
    constexpr double shift = 0x1p42;
    const auto bandOf = [&](double place) {
      return static_cast<std::uint64_t>(static_cast<std::int64_t>(place * bandsInAPixel_[axis] + shift));
    };
    const std::uint64_t first = bandOf(box.position[axis] - nearMargin);
    return Span{first,
                std::min(bandOf(box.position[axis] + box.size[axis] + nearMargin), first + Sheet::bands - 1)};
  };
  return {spanAlong(yAxis), spanAlong(xAxis)};
}

[[gnu::always_inline]] inline Bits Bands::filedIn(const Sheet& sheet, const Cover& cover) {
  const auto within = [](const std::array<Bits, Sheet::bands>& bands, Span span) {
    Bits bits = bands[span.first % Sheet::bands] | bands[span.last % Sheet::bands];
    while (++span.first < span.last) bits |= bands[span.first % Sheet::bands];
    return bits;
  };
  return within(sheet.rows, cover.rows) & within(sheet.columns, cover.columns);
}

/// Gives false, and leaves the object a stray, if it may touch one that is filed.
[[gnu::always_inline]] inline bool Bands::file(ObjectId id, const Body& body, const Company& company,
                                               Sheet& sheet) {
  const Body box = boxAhead(world_, body);
  const Cover cover = coverOf(box);
  for (const Share& share : company.partners.of(shares_)) {
    const Sheet& theirs = world_.sheets()[share.sheet];
    Bits near = share.bits & theirs.filed;
    if (near != 0) near &= filedIn(theirs, cover);
    for (; near != 0; near &= near - 1) {
      if (clash(world_, id, box, firstIn(share.word, near))) return false;
    }
  }
  for (const std::uint32_t crowd : company.vast.of(vast_)) {
    if (clashesWithScenery(world_, id, box, crowd)) return false;
  }

  const auto enter = [bit = bitOf(id)](std::array<Bits, Sheet::bands>& bands, Span span) {
    do {
      bands[span.first % Sheet::bands] |= bit;
    } while (span.first++ != span.last);
  };
  enter(sheet.rows, cover.rows);
  enter(sheet.columns, cover.columns);
  sheet.filed |= bitOf(id);

  return true;
}

/// Files the tangible objects that are not, or are no longer steady. The forecast must then be extended.
void Bands::refile() {
  Sheet* const sheets = world_.sheets();
  for (std::size_t index = 0; index < tangible_.size(); ++index) {
    const Flags& flags = world_.flags[shares_[index].word];
    Sheet& sheet = sheets[index];
    const Bits kept = sheet.filed & flags.tangible() & (flags.steady | scenery_[index]) & ~yielding_[index];
    if (kept == sheet.filed) continue;
    sheet.filed = kept;
    for (Bits& row : sheet.rows) row &= kept;
    for (Bits& column : sheet.columns) column &= kept;
  }
  if (crowdedFrames_ >= hopelessFrames && ++refilings_ % hopelessCalls != 0) return;
  std::size_t strays = 0;
  for (const Share& share : members_) {
    Sheet& sheet = sheets[share.sheet];
    for (Bits left = share.bits & world_.flags[share.word].tangible() & ~sheet.filed; left != 0;
         left &= left - 1) {
      const ObjectId id = firstIn(share.word, left);
      if (!file(id, world_.body(id), companies_[model_.objects[id].crowd], sheet) && ++strays > mostStrays) {
        return;
      }
    }
  }
}

[[gnu::noinline]] void Bands::list(ObjectId id, ObjectId other) {
  if (pairCount_ < pairs_.size()) pairs_[pairCount_++] = model_.pairOf(id, other);
}

[[gnu::noinline]] void Bands::findVastPairsOf(ObjectId id, Range vast) {
  for (const std::uint32_t crowd : vast.of(vast_)) {
    searchScenery(world_, crowd, boxAlong(world_.body(id), world_.pace(id)), [&](ObjectId other) {
      if (other != id && world_.tangible(other)) list(id, other);
    });
  }
}

/// With `IsPlain`, the world does not wrap and nothing is carried.
template <bool IsPlain>
[[gnu::noinline]] void Bands::findPairsOfStrays() {
  const auto paceOf = [&](ObjectId id, const Body& body) {
    return IsPlain ? body.velocity : world_.pace(id);
  };
  const Share* all = shares_.data();
  for (Tangible& own : tangible_) {
    while (own.stray != 0) {
      const ObjectId id = firstIn(all->word, own.stray);
      // So that each two are tried once.
      own.stray &= own.stray - 1;
      const Company& company = companies_[model_.objects[id].crowd];
      std::optional<Cover> cover;
      for (const Share& share : company.partners.of(shares_)) {
        const Tangible theirs = tangible_[share.sheet];
        if ((share.bits & (theirs.filed | theirs.stray)) == 0) continue;
        const Body& body = world_.body(id);
        Bits near = share.bits & theirs.filed;
        if (hasSeveral(near)) {
          if (!cover) cover = coverOf(boxAlong(body, paceOf(id, body)));
          near &= filedIn(world_.sheets()[share.sheet], *cover);
        }
        forEachBit(share.word, near | (share.bits & theirs.stray), [&](ObjectId other) {
          const Body& its = world_.body(other);
          if (mayMeet(body, its, paceOf(id, body) - paceOf(other, its), IsPlain ? Wrap{} : model_.wrap)) {
            list(id, other);
          }
        });
      }
      if (!company.vast.empty()) findVastPairsOf(id, company.vast);
    }
    ++all;
  }
}

/// Sorts the tangible objects into filed ones and strays, and counts the strays.
[[gnu::always_inline]] inline std::size_t Bands::sortOut() {
  std::size_t strays = 0;
  const Sheet* sheet = world_.sheets();
  for (std::size_t index = 0; index < tangible_.size(); ++index, ++sheet) {
    const Flags& flags = world_.flags[shares_[index].word];
    const Bits tangible = shares_[index].bits & flags.tangible();
    const Bits filed = tangible & sheet->filed & (flags.steady | scenery_[index]);
    tangible_[index] = {filed, tangible & ~filed};
    if (tangible != filed) strays += static_cast<std::size_t>(std::popcount(tangible & ~filed));
  }
  return strays;
}

/// Many have been stirred or brought in since the forecast, and may be steady from here on. Gives how many
/// strays are left.
[[gnu::noinline]] std::size_t Bands::catchUp(std::size_t strays) {
  if (world_.header->carriesOrHops() || paths_.anyHasHopped()) return strays;
  refile();
  extendForecast(world_);
  fewestStrays_ = strays;
  return sortOut();
}

void Bands::forecast() {
  restartForecast(world_);
  refile();
  extendForecast(world_);
}

[[gnu::noinline]] bool Bands::findBandedPairs() {
  std::size_t strays = sortOut();
  if (strays > 2 * fewestStrays_ + fewStrays) {
    strays = catchUp(strays);
  } else if (world_.header->forecastLeft != forecastFrames - 1) {
    // Just after a forecast all are steady, which says nothing of how long they will be.
    fewestStrays_ = std::min(fewestStrays_, strays);
  }
  crowdedFrames_ =
      strays > mostStrays ? std::min(crowdedFrames_ + 1, 2 * hopelessFrames) : crowdedFrames_ / 2;
  if (strays == 0 || strays > mostStrays) return strays == 0;
  wraps_ || world_.header->carriesOrHops() ? findPairsOfStrays<false>() : findPairsOfStrays<true>();
  return pairCount_ < pairs_.size();
}

bool Bands::findPairs() {
  if (!isOfUse_) return false;
  Pair* next = pairs_.data();
  const auto add = [&](Pair pair) { *next++ = pair; };
  const bool arePlain = !world_.header->carriesOrHops();
  wraps_ ? forEachClosePair(world_, apart_, arePlain, model_.wrap, add)
         : forEachClosePair(world_, apart_, arePlain, {}, add);
  pairCount_ = static_cast<std::size_t>(next - pairs_.data());
  return tangible_.empty() || findBandedPairs();
}

}  // namespace xge
