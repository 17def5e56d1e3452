#include "sim/mask_cache.hpp"

#include <algorithm>
#include <functional>

namespace xge {
namespace {

constexpr std::size_t budgetInWords = (std::size_t{16} << 20U) / sizeof(std::uint64_t);
constexpr std::size_t entryCount = 4093;

std::size_t wordsOf(const Art& art) {
  return wordsPerRow(art.size.width) * static_cast<std::size_t>(art.size.height);
}

}  // namespace

MaskCache::MaskCache(const Model& model) {
  std::size_t everyTurn = 0;
  const auto makeRoom = [&](std::uint32_t look) {
    for (const auto& art : model.looks[look].arts) {
      if (!art->turning) continue;
      everyTurn += 360 * wordsOf(*art);
      largestMask_ = std::max(largestMask_, wordsOf(*art));
    }
  };
  for (const Part& part : model.parts) {
    if (model.objects[part.objects.first].pixel) makeRoom(part.look);
  }
  for (const Conduct& conduct : model.conducts) {
    for (const Mode& mode : conduct.modes) {
      if (mode.look != none && model.objects[conduct.objects.first].pixel) makeRoom(mode.look);
    }
  }
  if (everyTurn == 0) return;
  entries_.resize(entryCount);
  words_.reserve(std::min(everyTurn, budgetInWords) + 2 * largestMask_);
}

void MaskCache::wipe() {
  std::ranges::fill(entries_, Entry{});
  words_.clear();
}

std::array<std::span<const Patch>, 2> MaskCache::patchesOf(const WorldView& world, ObjectId a, ObjectId b) {
  // Making room for both at once keeps the second from evicting the first.
  if (words_.size() + 2 * largestMask_ > words_.capacity()) wipe();
  return {fill(world, a, patches_[0]), fill(world, b, patches_[1])};
}

std::span<const Patch> MaskCache::fill(const WorldView& world, ObjectId id, Patches& patches) {
  const Look& look = world.lookOf(id);
  if (!world.model->objects[id].pixel || look.solid) return {};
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
  Entry& entry = entries_[(std::hash<const Art*>{}(&art) + static_cast<std::size_t>(degrees)) % entryCount];
  if (entry.art != &art || entry.degrees != degrees) {
    entry = {&art, degrees, words_.size()};
    words_.resize(words_.size() + wordsOf(art));
    drawMask(*art.turning, degrees, std::span(words_).subspan(entry.firstWord));
  }
  return {words_.data() + entry.firstWord, static_cast<int>(art.size.width),
          static_cast<int>(art.size.height)};
}

}  // namespace xge
