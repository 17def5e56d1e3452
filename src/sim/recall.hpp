#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/model.hpp"

namespace xge {

/// What questions have found out since the world last changed, so that each member of a large group can ask
/// the same thing without searching again. It changes no answer.
class Recall {
public:
  struct Answer {
    std::uint64_t epoch = 0;
    double value = 0;
  };

  /// The tiles that a target had left, listed once the searches for its nearest have cost as much as that
  /// does.
  struct TileList {
    Range objects, runs;  ///< As the target has them.
    std::uint64_t upheavals = 0;
    double cellsSearched = 0;
    bool isListed = false;
    std::vector<ListedTile> tiles;
  };

  explicit Recall(const Model& model);

  /// Call when any object may have changed its mode, or whether it is in play or shown.
  void forget() { ++epoch; }
  /// The same for one object. If it has come into play or changed its size, its path must have been
  /// interrupted.
  void forgetOne() {
    ++epoch;
    ++singleChanges_;
  }
  /// Goes up with each `forget`.
  std::uint64_t upheavals() const { return epoch - singleChanges_; }

  /// Questions that ask the same thing share one.
  Answer& answerTo(std::size_t question) { return answers_[twins_[question]]; }

  std::uint64_t epoch = 1;
  std::array<TileList, 4> tileLists;
  /// The least and the most of each of `Model::watched`, and the count of each of `Model::counted`.
  std::vector<Answer> lowest, highest, counts;
  std::uint64_t conditionsEpoch = 1;  ///< Theirs, which goes up when commands may have run.

private:
  std::uint64_t singleChanges_ = 0;
  std::vector<Answer> answers_;
  std::vector<std::uint32_t> twins_;  ///< By question: the first that is like it.
};

}  // namespace xge
