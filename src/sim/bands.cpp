#include "sim/bands.hpp"

#include <algorithm>
#include <bit>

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
      plan_(model.plans->bands),
      tangible_(plan_.words.size()),
      seams_(model.wrap.any() ? &plan_.seams : nullptr),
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
[[gnu::always_inline]] inline void Bands::tryEach(ObjectId id, std::uint32_t word, Bits others) {
  if (others == 0) return;
  const Body& body = world_.placedBody(id);
  const Outline mine = Outline::of(body);
  const Duo pace = paceOf<IsPlain>(id, body);
  forEachBit(word, others, [&](ObjectId other) {
    const Body& its = world_.placedBody(other);
    if (mayMeet(mine, Outline::of(its), pace - paceOf<IsPlain>(other, its), IsPlain ? nullptr : seams_))
        [[unlikely]] {
      list(id, other);
    }
  });
}

template <bool IsPlain>
[[gnu::always_inline]] inline Bits Bands::filedNear(ObjectId id, std::uint32_t sheet) const {
  const Body& body = world_.placedBody(id);
  const BandCover cover(Outline::of(body).along(paceOf<IsPlain>(id, body)), plan_.bandsInAPixel);
  return cover.metIn(world_.sheets()[sheet]);
}

/// Among those that are filed, and the strays that have yet to look.
template <bool IsPlain>
[[gnu::always_inline]] inline void Bands::findPairsOf(const BandPlan::Company& company, Bits strays) {
  for (const BandPlan::Share& share : company.partners.of(plan_.partners)) {
    const Bits filed = share.bits & tangible_[share.sheet].filed;
    const Bits loose = share.bits & tangible_[share.sheet].stray;
    // Each two of its own are tried once.
    const Bits own = share.sheet == company.sheet ? strays & loose : 0;
    if (areMany(strays) && !areMany(filed) && own == 0) {
      forEachBit(share.word, filed | loose,
                 [&](ObjectId other) { tryEach<IsPlain>(other, company.word, strays); });
      continue;
    }
    forEachBit(company.word, strays, [&](ObjectId id) {
      const Bits near = areMany(filed) ? filed & filedNear<IsPlain>(id, share.sheet) : filed;
      tryEach<IsPlain>(id, share.word, near | (loose & ~(own & ~(bitOf(id) - 1))));
    });
  }
  if (!company.vast.empty()) [[unlikely]] {
    forEachBit(company.word, strays, [&](ObjectId id) { lookUpVast(company.vast, id); });
  }
}

template <bool IsPlain>
[[gnu::always_inline]] inline void Bands::findPairsOfStrays() {
  const std::uint16_t* companies = plan_.companyOf.data();
  for (Tangible& now : tangible_) {
    while (now.stray != 0) {
      const BandPlan::Company& company = plan_.companies[companies[std::countr_zero(now.stray)]];
      findPairsOf<IsPlain>(company, company.bits & now.stray);
      now.stray &= ~company.bits;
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
  seams_ != nullptr || world_.header->carriesOrHops() ? findPairsOfStrays<false>()
                                                      : findPairsOfStrays<true>();
  return pairCount_ < pairs_.size();
}

bool Bands::findPairs() {
  if (!isOfUse_) return false;
  Pair* next = pairs_.data();
  const auto add = [&](Pair pair) { *next++ = pair; };
  const bool arePlain = !world_.header->carriesOrHops();
  forEachClosePair(world_, plan_.apart, arePlain, seams_, add);
  pairCount_ = static_cast<std::size_t>(next - pairs_.data());
  return tangible_.empty() || findBandedPairs();
}

}  // namespace xge
