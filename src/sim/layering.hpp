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

  /// Objects of one word and one layer, whose ids are in object order.
  struct Run {
    std::uint32_t word = 0;
    std::uint32_t layer = 0;
    Bits bits = 0;
  };

  explicit Layering(const Model& model);
  /// It is made on first use, and shared by all who draw that model.
  static const Layering& of(const Model& model);

  /// Objects come in object order.
  void append(std::vector<Run>& runs, ObjectId id, std::uint32_t rank) const {
    std::uint32_t layer = runs.empty() ? 0 : runs.back().layer;
    while (rank >= layers[layer].ranks.end) ++layer;
    if (runs.empty() || runs.back().word != wordOf(id) || runs.back().layer != layer ||
        runs.back().bits > bitOf(id)) {
      runs.push_back({wordOf(id), layer});
    }
    runs.back().bits |= bitOf(id);
  }

  std::vector<std::optional<Mark::Face>> faces;  ///< By look, for those that are always the same.
  std::vector<std::uint32_t> looks;              ///< By part.
  std::vector<OfFamily> families;
  std::vector<Layer> layers;
  bool usesAtlas = false;
  std::vector<Run> all;  ///< Unless it does.
};

}  // namespace xge
