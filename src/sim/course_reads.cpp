#include "sim/course_reads.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace xge {
namespace {

/// Whose velocity or heading some code may read.
enum class Reach : std::uint8_t { nobody, self, anyone };

// Code that lies deeper, or reads itself, counts as reading anyone's.
constexpr int deepest = 16;

class CourseReads {
public:
  explicit CourseReads(const Model& model)
      : model_(model), ofFormulas_(model.formulas.size()), ofLookups_(model.program.lookups.size()) {}

  Reach of(const Steer& steer) {
    Reach reach = std::max(of(steer.when.code, 0), of(steer.speed.code, 0));
    const auto add = [&](const std::optional<Formula>& formula) {
      if (formula) reach = std::max(reach, of(formula->code, 0));
    };
    add(steer.turn);
    for (const Coordinates& point : steer.points) std::ranges::for_each(point, add);
    return steer.target ? std::max(reach, of(steer.target->code, 0)) : reach;
  }

private:
  Reach of(Range code, int depth) {
    Reach reach = Reach::nobody;
    for (const Instruction& read : code.of(model_.program.code)) {
      if (!isRead(read.op)) continue;
      const Reach own = ofSource(read, depth + 1);
      const bool isOfSelf = read.who == Who::self || read.source == Source::question;
      reach = std::max(reach, own == Reach::self && !isOfSelf ? Reach::anyone : own);
      if (reach == Reach::anyone) break;
    }
    return reach;
  }

  /// As if it were read of `self`.
  Reach ofSource(const Instruction& read, int depth) {
    if (depth > deepest) return Reach::anyone;
    switch (read.source) {
      case Source::velocity:
      case Source::speed:
      case Source::course:
      case Source::heading: return Reach::self;
      case Source::camera: return Reach::anyone;
      case Source::position:
      case Source::size:
      case Source::grounded:
      case Source::home: return Reach::nobody;
      case Source::globalFormula:
      case Source::formula:
        return once(ofFormulas_[read.index], [&] { return of(model_.formulas[read.index].code, depth); });
      case Source::lookup:
        return once(ofLookups_[read.index], [&] { return of(model_.program.lookups[read.index], depth); });
      case Source::question: return of(model_.program.questions[read.index], depth);
      // Only a command changes those before the position.
      default: return read.source < Source::position ? Reach::nobody : Reach::anyone;
    }
  }

  Reach of(const Lookup& lookup, int depth) {
    Reach reach = ofSource(lookup.otherwise, depth);
    for (const Lookup::Entry& entry : lookup.entries) reach = std::max(reach, ofSource(entry.meaning, depth));
    return reach;
  }

  Reach of(const Question& question, int depth) {
    using enum Question::Kind;
    // The others ask about shapes, which turn with their headings, or about guards.
    const Question::Kind kind = question.kind;
    if (kind != remaining && kind != is && kind != distance && kind != bearing) return Reach::anyone;
    return std::max(
        {of(question.first.code, depth), of(question.second.code, depth), of(question.test, depth)});
  }

  template <typename WorkOut>
  static Reach once(std::optional<Reach>& known, WorkOut workOut) {
    if (!known) {
      known = Reach::anyone;
      known = workOut();
    }
    return *known;
  }

  const Model& model_;
  std::vector<std::optional<Reach>> ofFormulas_, ofLookups_;
};

}  // namespace

std::vector<bool> whichSteersSeeCourses(const Model& model) {
  CourseReads reads(model);
  std::vector<bool> sees;
  sees.reserve(model.steers.size());
  for (const Steer& steer : model.steers) sees.push_back(reads.of(steer) == Reach::anyone);
  return sees;
}

}  // namespace xge
