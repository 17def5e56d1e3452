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
  enum class Kind : std::uint8_t {
    live,
    scenery,  ///< Its objects can only come and go.
    quiet,    ///< They have no velocity, though commands may move them and change their looks and texts.
    map
  };

  struct Layer {
    Kind kind = Kind::live;
    Range ranks;
    std::vector<Range> state;  ///< Of a quiet one, the bytes of a world that its marks depend on.
    std::uint32_t stateSize = 0;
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
