#pragma once

#include <cstdint>
#include <cstring>
#include <limits>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

#include "base/limits.hpp"
#include "picture/art.hpp"

namespace xge {

/// A `Quad` that names its art, so that those of two frames can be compared as bytes. Some of it is in the
/// window.
struct Mark {
  /// What it looks like, wherever it is.
  struct Face {
    std::uint16_t width = 0, height = 0;
    std::uint16_t cropX = 0, cropY = 0;
    const Art* art = nullptr;  ///< Null for a rectangle.
    Color color;               ///< Of an art, only the alpha counts.
    std::uint32_t degrees = 0;

    bool operator==(const Face& other) const { return std::memcmp(this, &other, sizeof(Face)) == 0; }
  };

  Face face;
  std::int16_t x = 0, y = 0;
  std::uint32_t owner = 0;  ///< It never falls along a list. It only helps to pair off those of two frames.

  bool operator==(const Mark& other) const { return std::memcmp(this, &other, sizeof(Mark)) == 0; }
};

static_assert(std::has_unique_object_representations_v<Mark>);
static_assert(limits::pictureSide <= std::numeric_limits<std::int16_t>::max());

inline Mark::Face faceOf(const Art& art, int degrees) {
  return {.width = static_cast<std::uint16_t>(art.size.width),
          .height = static_cast<std::uint16_t>(art.size.height),
          .art = &art,
          .color = {.a = 255},
          .degrees = static_cast<std::uint32_t>(degrees)};
}

/// One frame, back to front.
struct Marks {
  struct Layer {
    std::size_t end = 0;  ///< In `all`.
    /// Two layers that have one key have the same marks, while both keepers live. 0 says nothing.
    std::uint64_t key = 0;
    bool isLeftOut = false;  ///< It was known.
  };

  int width = 0, height = 0;
  Color background;
  std::shared_ptr<const void> keeper;  ///< Of the arts.
  std::vector<Mark> all;
  std::vector<Layer> layers;
};

constexpr std::size_t mostKeyedLayers = 64;

/// The keys of the layers that someone still has from an earlier frame.
using KnownLayers = std::span<const std::uint64_t>;

}  // namespace xge
