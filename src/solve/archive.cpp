#include "solve/archive.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace xge {
namespace {

constexpr std::size_t mostSightings = std::size_t{1} << 22U;
constexpr std::uint64_t onePick = std::uint64_t{1} << 32U;
constexpr std::size_t rivalsForNeglect = 4;
constexpr std::size_t mostLedgesCompared = 256;
constexpr double costOfFallingBehind = 8;

constexpr auto triedMore = [](const auto& a, const auto& b) { return a.order > b.order; };

}  // namespace

Archive::Archive(std::size_t memoryBytes, std::size_t bytesPerWorld)
    : budget_(memoryBytes / 2),
      bytesPerEntry_(bytesPerWorld + 2 * sizeof(Foothold)),
      sightings_(std::clamp<std::size_t>(std::bit_floor(memoryBytes / 16 / sizeof(Sighting)), 1024,
                                         mostSightings)) {}

bool Archive::wants(std::uint64_t key, std::uint64_t frame) const {
  const Sighting& sighting = sightings_[key & (sightings_.size() - 1)];
  return sighting.check != key >> 32U || frame + frame / 4 + 8 < sighting.frame;
}

Archive::Ledge& Archive::ledgeFor(const Standing& standing) {
  const auto [entry, isNew] = ledges_.try_emplace(standing.key, Ledge{standing});
  if (isNew) {
    const auto place = std::ranges::upper_bound(ranked_, standing.rank, std::ranges::greater{},
                                                [](const Ledge* ledge) { return ledge->standing.rank; });
    ranked_.insert(place, &entry->second);
  }
  return entry->second;
}

void Archive::add(Foothold foothold, bool regardless) {
  const auto kept = std::make_shared<const Foothold>(std::move(foothold));
  const std::uint64_t frame = kept->world.frame();
  for (std::size_t view = 0; view < Lenses::viewCount; ++view) {
    const std::uint64_t key = kept->keys[view];
    if ((kept->wantedViews >> view & 1U) == 0) continue;
    if (wants(key, frame)) {
      sightings_[key & (sightings_.size() - 1)] = {static_cast<std::uint32_t>(key >> 32U),
                                                   static_cast<std::uint32_t>(frame)};
    } else if (!regardless) {
      continue;
    }
    std::vector<Entry>& heap = ledgeFor(kept->standing).views[view];
    heap.push_back({kept, Fingerprint(key).word(frame).value() % onePick});
    std::ranges::push_heap(heap, triedMore);
    ++entries_;
  }
}

/// Mostly one of the best, but with a long tail, since the best may be doomed; sometimes a neglected one.
Archive::Ledge& Archive::pickLedge(Chance& chance) {
  if (!chance.oneIn(5)) {
    const double share = chance.share();
    const double place = 1 / (share * share) - 1;
    if (place < static_cast<double>(ranked_.size())) {
      return *ranked_[ranked_.size() - 1 - static_cast<std::size_t>(place)];
    }
  }
  Ledge* least = ranked_[chance.below(ranked_.size())];
  for (std::size_t rival = 1; rival < rivalsForNeglect; ++rival) {
    Ledge* other = ranked_[chance.below(ranked_.size())];
    if (other->picks < least->picks) least = other;
  }
  return *least;
}

std::shared_ptr<const Foothold> Archive::pick(Chance& chance) {
  Ledge& ledge = pickLedge(chance);
  std::size_t view = chance.below(Lenses::viewCount);
  while (ledge.views[view].empty()) view = (view + 1) % Lenses::viewCount;
  return takeLeastTried(ledge, view);
}

std::shared_ptr<const Foothold> Archive::pickFresh(Lenses::View view) {
  Ledge* best = nullptr;
  double least = 0;
  for (std::size_t place = 0; place < std::min(ranked_.size(), mostLedgesCompared); ++place) {
    Ledge* ledge = ranked_[ranked_.size() - 1 - place];
    if (ledge->views[view].empty()) continue;
    const std::uint64_t tries = ledge->views[view].front().order / onePick;
    const double cost = static_cast<double>(tries + 1) * std::sqrt(static_cast<double>(place + 1)) *
                        (ledge->standing.isAbreastOf(ranked_.back()->standing) ? 1 : costOfFallingBehind);
    if (best != nullptr && cost >= least) continue;
    best = ledge;
    least = cost;
  }
  return best == nullptr ? nullptr : takeLeastTried(*best, view);
}

std::shared_ptr<const Foothold> Archive::takeLeastTried(Ledge& ledge, std::size_t view) {
  ++ledge.picks;
  std::vector<Entry>& heap = ledge.views[view];
  std::ranges::pop_heap(heap, triedMore);
  heap.back().order += onePick;
  auto foothold = heap.back().foothold;
  std::ranges::push_heap(heap, triedMore);
  return foothold;
}

std::size_t Archive::bytes() const {
  return entries_ * bytesPerEntry_ + ranked_.size() * 2 * sizeof(Ledge) + trailBytes_;
}

void Archive::trim() {
  if (bytes() <= budget_) return;
  std::size_t longest = 1;
  for (const Ledge* ledge : ranked_) {
    for (const auto& heap : ledge->views) longest = std::max(longest, heap.size());
  }
  const std::size_t goal = budget_ / 4 * 3;
  // The fullest views go first: they are the ones that make too much of small differences.
  while (bytes() > goal && longest > 1) {
    longest = longest * 3 / 4;
    for (Ledge* ledge : ranked_) {
      for (std::vector<Entry>& heap : ledge->views) {
        if (heap.size() <= longest) continue;
        std::ranges::sort(heap, {}, &Entry::order);
        entries_ -= heap.size() - longest;
        heap.resize(longest);
        heap.shrink_to_fit();
      }
    }
  }
  while (bytes() > goal && ranked_.size() > 1) {
    const auto dropped = static_cast<std::ptrdiff_t>((ranked_.size() + 7) / 8);
    for (const Ledge* ledge : std::span(ranked_.begin(), ranked_.begin() + dropped)) {
      for (const auto& heap : ledge->views) entries_ -= heap.size();
      ledges_.erase(std::uint64_t{ledge->standing.key});
    }
    ranked_.erase(ranked_.begin(), ranked_.begin() + dropped);
  }
}

}  // namespace xge
