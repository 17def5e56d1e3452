#include "sim/bands.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "sim/band_cover.hpp"
#include "sim/band_filing.hpp"
#include "sim/closeness.hpp"
#include "sim/forecast.hpp"
#include "sim/plans.hpp"

namespace xge {
namespace {

constexpr std::size_t fewStrays = 8;
// Once the strays have been too many for this long, filing is tried only now and then.
constexpr std::uint32_t hopelessFrames = 48;
constexpr std::uint32_t filingsBetweenTries = 16;

}  // namespace

Bands::Bands(const WorldView& world, const Paths& paths, const Model& model)
    : world_(world),
      paths_(paths),
      model_(model),
      plan_(model.plans->bands),
      tangible_(plan_.words.size()),
      crowdedShares_(plan_.words.size()),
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

[[gnu::always_inline]] inline void Bands::list(ObjectId id, ObjectId other) {
  if (pairCount_ < pairs_.size()) pairs_[pairCount_++] = model_.pairOf(id, other);
}

[[gnu::noinline]] void Bands::lookUpVast(Range vast, ObjectId id) {
  for (const std::uint32_t crowd : vast.of(plan_.vast)) {
    searchVast(world_, crowd, Outline::of(world_.body(id)).along(duoOf(world_.pace(id))),
               [&](ObjectId other) {
                 if (other != id && world_.tangible(other)) list(id, other);
               });
  }
}

template <bool IsPlain>
[[gnu::always_inline]] inline Duo Bands::paceOf(ObjectId id, const Body& body) const {
  return IsPlain || !world_.header->carriesOrHops() ? duoOf(body.velocity) : duoOf(world_.pace(id));
}

template <bool IsPlain>
[[gnu::always_inline]] inline Bands::Mover Bands::moverOf(ObjectId id) const {
  const Body& body = world_.placedBody(id);
  return {Outline::of(body), paceOf<IsPlain>(id, body)};
}

template <bool IsPlain>
[[gnu::always_inline]] inline void Bands::tryEach(ObjectId id, const Mover& mine, std::uint32_t word,
                                                  Bits others) {
  for (; others != 0; others &= others - 1) {
    const ObjectId other = firstIn(word, others);
    const Mover its = moverOf<IsPlain>(other);
    if (mayMeet(mine.box, its.box, mine.pace - its.pace, IsPlain ? nullptr : plan_.seamsIfAny()))
        [[unlikely]] {
      list(id, other);
    }
  }
}

/// Among those that are filed, and the strays that have yet to look.
template <bool IsPlain>
[[gnu::always_inline]] inline void Bands::findPairsOf(ObjectId id,
                                                      std::span<const BandPlan::Share> partners) {
  const Mover mine = moverOf<IsPlain>(id);
  const Tangible* const tangible = tangible_.data();
  std::optional<BandCover> cover;
  for (const BandPlan::Share& share : partners) {
    Bits filed = share.bits & tangible[share.sheet].filed;
    // Up to three are quicker to try than to look up.
    if (areMoreThan<3>(filed)) {
      if (!cover) cover.emplace(mine.box.along(mine.pace), plan_.bandsInAPixel);
      filed &= cover->metIn(world_.sheets()[share.sheet]);
    }
    tryEach<IsPlain>(id, mine, share.word, filed | (share.bits & tangible[share.sheet].stray));
  }
}

/// Each two of some strays that may all touch each other.
template <bool IsPlain>
[[gnu::always_inline]] inline void Bands::findPairsAmong(std::uint32_t word, Bits strays) {
  std::size_t count = 0;
  for (Bits earlier = 0; strays != 0; earlier |= strays & ~(strays - 1), strays &= strays - 1) {
    const ObjectId id = firstIn(word, strays);
    const Mover mine = moverOf<IsPlain>(id);
    if (!IsPlain) {
      tryEach<IsPlain>(id, mine, word, earlier);
      continue;
    }
    const Bounds bounds = mine.box.along(mine.pace).bounds();
    const BoundsProbe probe(bounds);
    Bits close = 0;
    for (const Swept& other : std::span(swept_).first(count)) {
      if (probe.meets(other.bounds)) [[unlikely]] {
        close |= other.bit;
      }
    }
    tryEach<IsPlain>(id, mine, word, close);
    swept_[count++] = {bounds, bitOf(id)};
  }
}

/// For many strays of one company, it is quicker for each partner to try them all. Only where many partners
/// are filed do the strays look those up.
template <bool IsPlain>
[[gnu::noinline]] void Bands::findPairsOfMany(const BandPlan::Company& company, Bits strays) {
  Tangible& now = tangible_[company.sheet];
  BandPlan::Share* end = crowdedShares_.data();
  now.stray &= ~strays;
  for (const BandPlan::Share& share : company.partners.of(plan_.partners)) {
    if (share.sheet == company.sheet && (share.bits & strays) != 0) {
      findPairsAmong<IsPlain>(company.word, strays);
    }
    const Bits filed = share.bits & tangible_[share.sheet].filed;
    const Bits loose = share.bits & tangible_[share.sheet].stray;
    const bool isCrowded = areMoreThan<3>(filed);
    if (isCrowded) *end++ = {share.sheet, share.word, filed};
    forEachBit(share.word, isCrowded ? loose : filed | loose, [&](ObjectId other) {
      tryEach<IsPlain>(other, moverOf<IsPlain>(other), company.word, strays);
    });
  }
  for (; strays != 0; strays &= strays - 1) {
    const ObjectId id = firstIn(company.word, strays);
    if (end != crowdedShares_.data()) findPairsOf<IsPlain>(id, {crowdedShares_.data(), end});
    if (!company.vast.empty()) lookUpVast(company.vast, id);
  }
}

template <bool IsPlain>
[[gnu::always_inline]] inline void Bands::findPairsOfStrays() {
  const std::uint16_t* companies = plan_.companyOf.data();
  for (Tangible& now : tangible_) {
    while (now.stray != 0) {
      const BandPlan::Company& company = plan_.companies[companies[std::countr_zero(now.stray)]];
      if (const Bits strays = company.bits & now.stray; areMoreThan<2>(strays)) {
        findPairsOfMany<IsPlain>(company, strays);
        continue;
      }
      const ObjectId id = firstIn(company.word, now.stray);
      now.stray &= now.stray - 1;
      findPairsOf<IsPlain>(id, company.partners.of(plan_.partners));
      if (!company.vast.empty()) [[unlikely]] {
        lookUpVast(company.vast, id);
      }
    }
    companies += 64;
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
    if (stray != 0) strays += countOf(stray);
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
  plan_.seams || world_.header->carriesOrHops() ? findPairsOfStrays<false>() : findPairsOfStrays<true>();
  return pairCount_ < pairs_.size();
}

bool Bands::findPairs() {
  if (!isOfUse_) return false;
  Pair* next = pairs_.data();
  const auto add = [&](Pair pair) { *next++ = pair; };
  const bool arePlain = !world_.header->carriesOrHops();
  forEachClosePair(world_, plan_.apart, arePlain, plan_.seamsIfAny(), add);
  pairCount_ = static_cast<std::size_t>(next - pairs_.data());
  return tangible_.empty() || findBandedPairs();
}

}  // namespace xge
