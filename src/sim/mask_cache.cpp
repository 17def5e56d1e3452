#include "sim/mask_cache.hpp"

#include <algorithm>
#include <utility>

namespace xge {
namespace {

constexpr std::size_t budgetInWords = (std::size_t{16} << 20U) / sizeof(std::uint64_t);
constexpr std::size_t mostEntries = 65'521;
constexpr std::size_t testsForAWordDrawn = 16;

std::size_t wordsOf(const Art& art) {
  return wordsPerRow(art.size.width) * static_cast<std::size_t>(art.size.height);
}

}  // namespace

MaskCache::MaskCache(const Model& model) {
  std::vector<std::uint32_t> looks;
  const auto note = [&](std::uint32_t look) {
    if (looks.empty() || looks.back() != look) looks.push_back(look);
  };
  for (const Part& part : model.parts) {
    if (model.objects[part.objects.first].pixel) note(part.look);
  }
  for (const Conduct& conduct : model.conducts) {
    for (const Mode& mode : conduct.modes) {
      if (mode.look != none && model.objects[conduct.objects.first].pixel) note(mode.look);
    }
  }
  for (const std::uint32_t look : looks) {
    for (const auto* arts : {&model.looks[look].arts, &model.looks[look].mirroredArts}) {
      for (const auto& art : *arts) {
        if (art->turning) turning_.push_back(art.get());
      }
    }
  }
  std::ranges::sort(turning_);
  turning_.erase(std::unique(turning_.begin(), turning_.end()), turning_.end());
  std::size_t everyTurn = 0;
  for (const Art* art : turning_) {
    everyTurn += 360 * wordsOf(*art);
    largestMask_ = std::max(largestMask_, wordsOf(*art));
  }
  entries_.resize(std::min(360 * turning_.size(), mostEntries));
  words_.reserve(std::min(everyTurn, budgetInWords) + 2 * largestMask_);
}

void MaskCache::wipe() {
  std::ranges::fill(entries_, Entry{});
  words_.clear();
}

std::array<std::span<const Patch>, 2> MaskCache::patchesOf(const WorldView& world, ObjectId a, ObjectId b,
                                                           std::size_t& tests) {
  // Making room for both at once keeps the second from evicting the first.
  if (words_.size() + 2 * largestMask_ > words_.capacity()) wipe();
  const auto patchesOfOne = [&](ObjectId id, Patches& patches) {
    return world.model->objects[id].pixel ? fill(world, id, patches) : std::span<const Patch>{};
  };
  const std::array patches{patchesOfOne(a, patches_[0]), patchesOfOne(b, patches_[1])};
  tests += std::exchange(wordsDrawn_, 0) * testsForAWordDrawn;
  if (a != b) tests += testsToCompare(world.body(a).size, world.body(b).size);
  return patches;
}

std::span<const Patch> MaskCache::fill(const WorldView& world, ObjectId id, Patches& patches) {
  const Look& look = world.lookOf(id);
  if (look.solid) return {};
  if (look.font) {
    std::size_t count = 0;
    look.font->layOut(world.numbersOf(id), [&](std::size_t glyph, int x, int y) {
      patches[count++] = {look.arts[glyph]->mask.view(), x, y};
    });
    return {patches.data(), count};
  }
  const Art& art = world.artOf(id);
  patches[0] = {art.turning ? turned(art, world.wholeDegrees(id)) : art.mask.view()};
  return {patches.data(), 1};
}

MaskView MaskCache::turned(const Art& art, int degrees) {
  const auto number = static_cast<std::size_t>(std::ranges::lower_bound(turning_, &art) - turning_.begin());
  Entry& entry = entries_[(360 * number + static_cast<std::size_t>(degrees)) % mostEntries];
  if (entry.art != &art || entry.degrees != degrees) {
    entry = {&art, degrees, words_.size()};
    words_.resize(words_.size() + wordsOf(art));
    wordsDrawn_ += wordsOf(art);
    drawMask(*art.turning, degrees, std::span(words_).subspan(entry.firstWord));
  }
  return {words_.data() + entry.firstWord, static_cast<int>(art.size.width),
          static_cast<int>(art.size.height)};
}

}  // namespace xge
