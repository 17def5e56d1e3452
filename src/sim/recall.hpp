#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "collide/box_index.hpp"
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
  /// The active objects of a large group or class, filed by place once they have been searched often enough.
  struct Chart {
    BoxIndex index;
    std::uint64_t epoch = 0;
    std::uint64_t revision = 0;  ///< Of the paths.
    std::uint32_t searches = 0;
  };

  explicit Recall(const Model& model) : answers(model.program.questions.size()) {
    charts.reserve(model.chartSizes.size());
    for (const std::uint32_t size : model.chartSizes) charts.push_back({BoxIndex(size)});
  }

  /// Call when any object may have changed its mode, or whether it is in play or shown.
  void forget() { ++epoch; }

  std::uint64_t epoch = 1;
  std::vector<Answer> answers;  ///< By question.
  std::vector<Chart> charts;
};

}  // namespace xge
