#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/world_view.hpp"

namespace xge {

/// The broad phase of a small game, which lasts from one forecast to the next. Objects that cannot touch each
/// other before then are filed under the rows and columns that they will cross. On each frame only the rest,
/// the strays, look for anything.
class Bands {
public:
  Bands(const WorldView& world, const Model& model);

  /// Call just before `renewOutlooks`.
  void refile();

  /// Lists the pairs that may answer to each other and whose paths come close, as a move begins. False if
  /// there are too many strays or pairs for this to be the quickest way.
  bool findPairs();
  std::span<const Pair> pairs() const { return {pairs_.data(), pairCount_}; }

private:
  static constexpr std::size_t mostStrays = 32;

  /// Some objects of one word.
  struct Share {
    std::uint32_t sheet = 0;
    std::uint32_t word = 0;
    Bits bits = 0;
  };
  /// What a word holds just now.
  struct Tangible {
    Bits filed = 0;
    Bits stray = 0;
  };
  struct Company {
    Range members;   ///< In `shares_`.
    Range partners;  ///< Likewise.
    Range vast;      ///< In `vast_`.
  };
  /// The first band and the last, before they go round.
  struct Span {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
  };

  Range addShares(const std::vector<Bits>& bySheet);
  Span spanOf(const Body& box, Axis axis) const;
  Bits filedNear(const Sheet& sheet, const Body& box) const;
  bool file(ObjectId id, const Company& company, Sheet& sheet);
  template <bool IsPlain>
  bool findPairsOf(ObjectId id);

  const WorldView& world_;
  const Model& model_;
  Vec2 bandsInAPixel_;
  std::vector<Share> shares_;  ///< First one for each sheet.
  std::vector<Bits> scenery_;  ///< By sheet.
  std::vector<Tangible> tangible_;
  std::vector<Company> companies_;           ///< By crowd.
  std::vector<std::uint32_t> largestFirst_;  ///< The banded crowds.
  std::vector<std::uint32_t> vast_;          ///< Partners with too much scenery to be banded.
  std::array<Pair, 256> pairs_;
  std::size_t pairCount_ = 0;
};

}  // namespace xge
