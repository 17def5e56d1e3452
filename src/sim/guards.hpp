#pragma once

#include <optional>
#include <span>

#include "sim/frame.hpp"

namespace xge {

inline bool passesSpeed(Frame& frame, const ObjectRule& rule, const Actors& actors, Vec2 pace) {
  const double speed = lengthOf(pace);
  return (!rule.slower || speed < frame.valueOf(*rule.slower, actors)) &&
         (!rule.faster || speed >= frame.valueOf(*rule.faster, actors));
}

/// Pushes on the frame's notes, for each rule, whether it runs at this touch. `concerns(rule)` says whether
/// the rule is about what was touched at all, and `fits(rule)` whether it is about this touch of it.
template <typename AnyRule, typename Concerns, typename Fits>
void judgeRules(Frame& frame, std::span<const AnyRule> rules, const Actors& actors, LastingTouch touch,
                Concerns concerns, Fits fits) {
  const Reader reader = frame.reader(actors);
  std::optional<bool> isNew;
  for (const AnyRule& rule : rules) {
    bool runs = concerns(rule);
    if (runs && rule.once) {
      if (!isNew) isNew = frame.lasting.note(frame.world, touch);
      runs = *isNew;
    }
    frame.notes.push_back(runs && fits(rule) && reader.passes(rule.guard) ? 1 : 0);
  }
}

}  // namespace xge
