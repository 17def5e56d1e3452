#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/band_filing.hpp"
#include "sim/band_plan.hpp"
#include "sim/paths.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// The broad phase of a small game, which lasts from one forecast to the next. Objects that cannot touch each
/// other before then are filed under the rows and columns that they will cross. On each frame only the rest,
/// the strays, look for anything.
class Bands {
public:
  Bands(const WorldView& world, const Paths& paths, const Model& model);

  /// Makes a new forecast, and files what it can.
  void forecast();

  /// Lists the pairs that may answer to each other and whose paths come close, as a move begins. False if
  /// there are too many strays or pairs for this to be the quickest way.
  bool findPairs();
  std::span<const Pair> pairs() const { return {pairs_.data(), pairCount_}; }

private:
  /// What a word holds just now.
  struct Tangible {
    Bits filed = 0;
    Bits stray = 0;
  };

  struct Mover {
    Outline box;
    Duo pace;
  };

  struct Swept {
    Bounds bounds;
    Bits bit = 0;
  };

  void extend();
  std::size_t sortOut();
  std::size_t catchUp(std::size_t strays);
  bool findBandedPairs();
  /// With `IsPlain`, the world does not wrap and nothing is carried.
  template <bool IsPlain>
  void findPairsOfStrays();
  template <bool IsPlain>
  void findPairsAmong(std::uint32_t word, Bits strays);
  template <bool IsPlain>
  void findPairsOfMany(const BandPlan::Company& company, Bits strays);
  template <bool IsPlain>
  void findPairsOf(ObjectId id, std::span<const BandPlan::Share> partners);
  template <bool IsPlain>
  void tryEach(ObjectId id, const Mover& mine, std::uint32_t word, Bits others);
  template <bool IsPlain>
  Mover moverOf(ObjectId id) const;
  template <bool IsPlain>
  Duo paceOf(ObjectId id, const Body& body) const;
  void lookUpVast(Range vast, ObjectId id);
  void list(ObjectId id, ObjectId other);

  const WorldView& world_;
  const Paths& paths_;
  const Model& model_;
  const BandPlan& plan_;
  std::vector<Tangible> tangible_;  ///< By sheet.
  std::vector<BandPlan::Share> crowdedShares_;
  std::array<Swept, mostStrays> swept_;
  std::array<Pair, 256> pairs_;
  std::size_t pairCount_ = 0;
  bool isOfUse_;

  // These only choose among ways that give one result.
  /// Since they were last filed: about how many are stirred on every frame.
  std::size_t fewestStrays_ = 0;
  std::uint32_t crowdedFrames_ = 0;  ///< Each frame with few strays halves it.
  std::uint32_t filings_ = 0;
};

}  // namespace xge
