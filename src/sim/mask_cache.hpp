#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "collide/pixels.hpp"
#include "sim/model.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// Hands out the masks of pixel objects, drawing turned ones into a store of fixed size.
class MaskCache {
public:
  explicit MaskCache(const Model& model);

  /// The two objects' patches, valid until the next call; none for an object that is solid all over.
  /// It adds to `tests` what drawing them took, and what comparing them once can take.
  std::array<std::span<const Patch>, 2> patchesOf(const WorldView& world, ObjectId a, ObjectId b,
                                                  std::size_t& tests);

  void wipe();

private:
  struct Entry {
    const Art* art = nullptr;
    int degrees = 0;
    std::size_t firstWord = 0;
  };
  using Patches = std::array<Patch, LiveFont::mostGlyphs>;

  std::span<const Patch> fill(const WorldView& world, ObjectId id, Patches& patches);
  MaskView turned(const Art& art, int degrees);

  std::array<Patches, 2> patches_;
  std::vector<const Art*> turning_;  ///< In order, which gives each its own run of entries.
  std::vector<Entry> entries_;
  std::vector<std::uint64_t> words_;
  std::size_t largestMask_ = 0;
  std::size_t wordsDrawn_ = 0;
};

}  // namespace xge
