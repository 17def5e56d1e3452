#include "sim/routines.hpp"

#include <algorithm>

#include "base/size_of.hpp"
#include "sim/course_reads.hpp"

namespace xge {
namespace {

Routines::Routine routineOf(const Model& model, const Conduct& conduct, const Mode& mode,
                            std::span<const Routines::Dial> dials) {
  const auto own = std::span(conduct.conditions).first(conduct.ownConditions);
  const auto ofMode = mode.conditions.of(conduct.conditions);
  const auto steers = mode.steering.value_or(conduct.steering).of(model.steers);
  const bool hasSole = conduct.ownTimers + mode.timers.size() == 1;
  return {.conduct = &conduct,
          .ownDials = dials.first(conduct.ownTimers),
          .modeDials = dials.subspan(mode.timers.first, mode.timers.size()),
          .sole = hasSole ? dials[conduct.ownTimers == 1 ? 0 : mode.timers.first] : Routines::Dial{},
          .conditions = own.empty() ? ofMode : own,
          .moreConditions = own.empty() ? own : ofMode,
          .steers = steers,
          .attracts = std::ranges::count(steers, Steer::Kind::attract, &Steer::kind) != 0};
}

}  // namespace

Routines::Routines(const Model& model, const Term* terms) {
  std::size_t timers = 0;
  ObjectId end = 0;
  for (const Conduct& conduct : model.conducts) {
    timers += conduct.timers.size();
    end = std::max(end, conduct.objects.end);
  }
  model.animatedApart.forEach([&](ObjectId id) { end = std::max(end, id + 1); });
  // The routines point into it.
  dials_.reserve(timers);
  stations_.resize(end);
  for (const Conduct& conduct : model.conducts) add(model, terms, conduct);
  const std::vector<bool> sees = whichSteersSeeCourses(model);
  for (Routine& routine : routines_) {
    routine.seesCourses = std::ranges::any_of(
        routine.steers, [&](const Steer& steer) { return sees[&steer - model.steers.data()]; });
  }

  if (model.animatedApart.empty()) return;
  model.animatedApart.forEach(
      [&](ObjectId id) { stations_[id].tick = model.partOf(id).firstTick + model.cellOf(id); });
  for (const Look& look : model.looks) {
    const std::uint32_t length = look.framesPerPicture * sizeOf(look.arts);
    cycles_.push_back({length, look.playsOnce ? length - 1 : 0});
  }
}

void Routines::add(const Model& model, const Term* terms, const Conduct& conduct) {
  const bool isSifted = std::ranges::any_of(conduct.conditions, [&](const Condition& condition) {
    const Range code = condition.guard.when.code;
    return !code.empty() && terms[code.end - 1].sieve != nullptr;
  });
  const bool hasSoleTimer =
      conduct.timers.size() == 1 && conduct.ownTimers == 1 && !conduct.timers[0].hasWhen;
  for (std::uint32_t member = 0; member < conduct.objects.size(); ++member) {
    const std::uint32_t firstCounter = conduct.firstCounter + member * conduct.counterCount;
    const ObjectId id = conduct.objects.first + member;
    stations_[id] = {
        .siftedKin =
            isSifted ? bitsFrom(std::max(conduct.objects.first, wordOf(id) * 64), conduct.objects.end) : 0,
        .life = conduct.firstLife + member,
        .firstRoutine = sizeOf(routines_),
        .firstCounter = firstCounter,
        .soleCounter = hasSoleTimer ? firstCounter + conduct.timers[0].counter : none,
        .course = conduct.firstCourse == none ? none : conduct.firstCourse + member};
  }
  for (const Timer& timer : conduct.timers) dials_.push_back({&timer, timer.counter, timer.hasWhen});
  const auto dials = std::span<const Dial>(dials_).last(conduct.timers.size());
  if (conduct.modes.empty()) routines_.push_back(routineOf(model, conduct, {}, dials));
  for (const Mode& mode : conduct.modes) routines_.push_back(routineOf(model, conduct, mode, dials));
}

}  // namespace xge
