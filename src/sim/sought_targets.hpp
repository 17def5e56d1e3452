#pragma once

#include <algorithm>
#include <cstdint>

#include "sim/model.hpp"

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

struct Extent {
  std::uint32_t size = 0;
  Range span{none, 0};  ///< All its objects lie in this.
};

/// Of a named target.
inline Extent extentOf(const Model& model, const Whom& target) {
  Extent extent;
  for (const Range run : model.program.runsOf(target, target.objects)) {
    extent.size += run.size();
    extent.span = {std::min(extent.span.first, run.first), std::max(extent.span.end, run.end)};
  }
  return extent;
}

}  // namespace xge
