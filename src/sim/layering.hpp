#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "picture/marks.hpp"
#include "sim/model.hpp"

namespace xge {

/// What is known beforehand of how a model's objects are drawn. They are cut, in object order, into layers.
/// Some of those seldom change, and need not be drawn again until they do.
struct Layering {
  enum class Kind : std::uint8_t { live, scenery, map };

  struct Layer {
    Kind kind = Kind::live;
    Range ranks;
  };

  struct OfFamily {
    double scroll = 1;
    ObjectId end = 0;            ///< Of its objects.
    bool isOnlySprites = false;  ///< It is no map, and has no tether and no opacity.
  };

  explicit Layering(const Model& model);

  std::vector<std::optional<Mark::Face>> faces;  ///< By look, for those that are always the same.
  std::vector<std::uint32_t> looks;              ///< By part.
  std::vector<OfFamily> families;
  std::vector<Layer> layers;
};

}  // namespace xge
