#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <vector>

#include "sim/model.hpp"
#include "sim/watch_on_places.hpp"

namespace xge {

/// Calls `visit(target)` for each named target that a question, a chase or a `<seek>` looks through for the
/// nearest or for what it touches. One may come many times.
template <typename Visit>
void forEachSoughtTarget(const Model& model, Visit visit) {
  const auto offer = [&](const Whom& target) {
    if (target.who == Who::fixed) visit(target);
  };
  for (const Question& question : model.program.questions) offer(question.second);
  for (const Steer& steer : model.steers) {
    if (steer.kind == Steer::Kind::chase && steer.target) offer(*steer.target);
  }
  for (const Seeking& seeking : model.seekings) {
    if (seeking.goal.target) offer(*seeking.goal.target);
  }
}

/// A named target whose objects are filed by place, once they have been searched often enough.
struct SoughtTarget {
  SoughtTarget(const Model& model, const Whom& target) : objects(target.objects), runs(target.runs) {
    for (const Range run : model.program.runsOf(target, target.objects)) {
      size += run.size();
      span = {std::min(span.first, run.first), std::max(span.end, run.end)};
    }
  }

  Range objects, runs;  ///< As the target has them.
  Range span{none, 0};  ///< All its objects lie in this.
  std::uint32_t size = 0;
  std::uint32_t searches = 0;
  WatchOnPlaces watch;
};

constexpr std::size_t mostSoughtTargets = 16;

/// The one of a list that is for that target, or null.
template <std::derived_from<SoughtTarget> Filed>
Filed* findFiled(std::vector<Filed>& list, const Whom& target) {
  for (Filed& each : list) {
    if (each.objects == target.objects && each.runs == target.runs && target.who == Who::fixed) return &each;
  }
  return nullptr;
}

}  // namespace xge
