#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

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
  static constexpr std::size_t mostStrays = 32;

  static constexpr std::size_t fewStrays = 8;
  /// Once the strays have been too many for this long, only one call in `hopelessCalls` files anything.
  static constexpr std::uint32_t hopelessFrames = 48;
  static constexpr std::uint32_t hopelessCalls = 16;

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
    Range partners;  ///< In `shares_`.
    Range vast;      ///< In `vast_`.
  };
  /// The first band and the last, before they go round.
  struct Span {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
  };

  struct Cover {
    Span rows, columns;
  };

  Range addShares(const std::vector<Bits>& bySheet);
  Cover coverOf(const Body& box) const;
  static Bits filedIn(const Sheet& sheet, const Cover& cover);

  bool file(ObjectId id, const Body& body, const Company& company, Sheet& sheet);
  void refile();
  std::size_t sortOut();
  std::size_t catchUp(std::size_t strays);
  bool findBandedPairs();
  void list(ObjectId id, ObjectId other);
  void findVastPairsOf(ObjectId id, Range vast);
  template <bool IsPlain>
  void findPairsOfStrays();

  const WorldView& world_;
  const Paths& paths_;
  const Model& model_;
  bool wraps_;
  bool isOfUse_ = true;
  std::vector<LonePair> apart_;  ///< Those with an object that is not banded.
  Vec2 bandsInAPixel_;
  std::vector<Share> shares_;  ///< First one for each sheet.
  std::vector<Bits> scenery_;  ///< By sheet.
  /// Likewise. These are filed afresh each time, after their larger partners, so that a clash makes them the
  /// strays.
  std::vector<Bits> yielding_;
  std::vector<Tangible> tangible_;
  std::vector<Company> companies_;  ///< By crowd.
  std::vector<Share> members_;  ///< The largest crowds come first, so that the strays are of the small ones.
  std::vector<std::uint32_t> vast_;  ///< Partners with too much scenery to be banded.
  std::array<Pair, 256> pairs_;
  std::size_t pairCount_ = 0;

  std::size_t fewestStrays_ =
      0;  ///< Since they were last too many: about how many are stirred on every frame.
  std::uint32_t crowdedFrames_ = 0;  ///< Each frame with few strays halves it.
  std::uint32_t refilings_ = 0;
};

}  // namespace xge
