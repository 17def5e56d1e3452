#include "sim/bands.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "sim/band_cover.hpp"
#include "sim/band_filing.hpp"
#include "sim/closeness.hpp"
#include "sim/forecast.hpp"

namespace xge {
namespace {

constexpr std::size_t fewStrays = 8;
// Once the strays have been too many for this long, filing is tried only now and then.
constexpr std::uint32_t hopelessFrames = 48;
constexpr std::uint32_t filingsBetweenTries = 16;

/// Up to three are quicker to try than to look up.
constexpr bool areMany(Bits bits) {
  bits &= bits - 1;
  bits &= bits - 1;
  return (bits & (bits - 1)) != 0;
}

}  // namespace

Bands::Bands(const WorldView& world, const Paths& paths, const Model& model)
    : world_(world),
      paths_(paths),
      model_(model),
      plan_(model),
      tangible_(plan_.words.size()),
      wraps_(model.wrap.any()),
      isOfUse_((!model.banded.empty() || model.joins.empty()) && plan_.apart.size() < pairs_.size()) {}

void Bands::extend() {
  unfileStirred(world_, plan_);
  if (crowdedFrames_ < hopelessFrames || ++filings_ % filingsBetweenTries == 0) fileStrays(world_, plan_);
  extendForecast(world_);
}

void Bands::forecast() {
  restartForecast(world_);
  extend();
}

[[gnu::noinline]] void Bands::list(ObjectId id, ObjectId other) {
  if (pairCount_ < pairs_.size()) pairs_[pairCount_++] = model_.pairOf(id, other);
}

template <bool IsPlain>
[[gnu::always_inline]] inline void Bands::tryPair(ObjectId id, ObjectId other) {
  const Body& mine = world_.body(id);
  const Body& its = world_.body(other);
  const Vec2 way = IsPlain ? mine.velocity - its.velocity : world_.pace(id) - world_.pace(other);
  if (mayMeet(mine, its, way, IsPlain ? Wrap{} : model_.wrap)) list(id, other);
}

/// Most are ruled out by height alone.
template <bool IsPlain>
[[gnu::always_inline]] inline void Bands::tryEach(std::uint32_t word, Bits strays, ObjectId other) {
  const Body& its = world_.body(other);
  const double reach = std::abs(its.velocity.y) + 2 * nearMargin;
  const double top = its.position.y - reach;
  const double bottom = its.position.y + its.size.y + reach;
  forEachBit(word, strays, [&](ObjectId id) {
    const Body& mine = world_.body(id);
    if (IsPlain &&
        std::max(mine.position.y - bottom, top - mine.position.y - mine.size.y) > std::abs(mine.velocity.y)) {
      return;
    }
    tryPair<IsPlain>(id, other);
  });
}

/// Finds a stray's partners where there are many.
template <bool IsPlain>
[[gnu::noinline]] void Bands::lookUp(const BandPlan::Company& company, ObjectId id) {
  const Body box = boxAlong(world_.body(id), IsPlain ? world_.body(id).velocity : world_.pace(id));
  const BandCover cover(box, plan_.bandsInAPixel);
  for (const BandPlan::Share& share : company.partners.of(plan_.partners)) {
    const Bits filed = share.bits & tangible_[share.sheet].filed;
    if (!areMany(filed)) continue;
    forEachBit(share.word, filed & cover.metIn(world_.sheets()[share.sheet]),
               [&](ObjectId other) { tryPair<IsPlain>(id, other); });
  }
  if (!company.vast.empty()) [[unlikely]] {
    lookUpVast(company.vast, id);
  }
}

[[gnu::noinline]] void Bands::lookUpVast(Range vast, ObjectId id) {
  for (const std::uint32_t crowd : vast.of(plan_.vast)) {
    searchVast(world_, crowd, boxAlong(world_.body(id), world_.pace(id)), [&](ObjectId other) {
      if (other != id && world_.tangible(other)) list(id, other);
    });
  }
}

template <bool IsPlain>
[[gnu::noinline]] void Bands::findPairsOfStrays() {
  for (const BandPlan::Company& company : plan_.companies) {
    const Bits strays = company.bits & tangible_[company.sheet].stray;
    if (strays == 0) continue;
    bool hasMany = !company.vast.empty();
    for (const BandPlan::Share& share : company.partners.of(plan_.partners)) {
      const Bits filed = share.bits & tangible_[share.sheet].filed;
      hasMany |= areMany(filed);
      const Bits few = (areMany(filed) ? 0 : filed) | (share.bits & tangible_[share.sheet].stray);
      // Each two are tried once.
      const Bits own = share.sheet == company.sheet ? strays : 0;
      forEachBit(share.word, few, [&](ObjectId other) {
        tryEach<IsPlain>(company.word, (own & bitOf(other)) != 0 ? strays & (bitOf(other) - 1) : strays,
                         other);
      });
    }
    if (hasMany) forEachBit(company.word, strays, [&](ObjectId id) { lookUp<IsPlain>(company, id); });
    tangible_[company.sheet].stray &= ~strays;
  }
}

/// Sorts the tangible objects into filed ones and strays, and counts the strays.
[[gnu::always_inline]] inline std::size_t Bands::sortOut() {
  std::size_t strays = 0;
  const Sheet* sheet = world_.sheets();
  Tangible* now = tangible_.data();
  for (const BandPlan::Word& word : plan_.words) {
    const Bits filed = stillFiled(world_, word, *sheet++);
    const Bits stray = word.all & world_.flags[word.index].tangible() & ~filed;
    *now++ = {filed, stray};
    if (stray != 0) strays += (stray & (stray - 1)) == 0 ? 1 : static_cast<std::size_t>(std::popcount(stray));
  }
  return strays;
}

/// Many have been stirred or brought in since the forecast, and may be steady from here on. Gives how many
/// strays are left.
[[gnu::noinline]] std::size_t Bands::catchUp(std::size_t strays) {
  if (world_.header->carriesOrHops() || paths_.anyHasHopped()) return strays;
  extend();
  fewestStrays_ = strays;
  return sortOut();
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
  wraps_ ? forEachClosePair(world_, plan_.apart, arePlain, model_.wrap, add)
         : forEachClosePair(world_, plan_.apart, arePlain, {}, add);
  pairCount_ = static_cast<std::size_t>(next - pairs_.data());
  return tangible_.empty() || findBandedPairs();
}

}  // namespace xge
