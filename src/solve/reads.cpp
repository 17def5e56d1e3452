#include "solve/reads.hpp"

#include <algorithm>

namespace xge {
namespace {

struct Scanner {
  const Model& model;
  Reads& reads;
  std::set<std::uint32_t> formulasSeen;

  void scan(const Program& program, std::span<const Instruction> code, const Actors& samples, bool bindsIt) {
    for (const Instruction& each : code) {
      if (!isRead(each.op)) continue;
      if (each.source < Source::object) {
        noteOfWorld(program, each, samples);
        continue;
      }
      noteWho(each.who, bindsIt);
      noteOfObject(program, each,
                   each.who < Who::fixed ? samples[static_cast<std::size_t>(each.who)] : each.object);
    }
  }

  void noteWho(Who who, bool bindsIt) {
    reads.isFleeting |= who == Who::other || (who == Who::it && !bindsIt);
  }

  void noteOfWorld(const Program& program, const Instruction& read, const Actors& samples) {
    if (read.source == Source::variable) reads.facts.insert(factOfVariable(model, read.index));
    if (read.source == Source::globalFormula) noteFormula(read.index, none);
    if (read.source == Source::question) noteQuestion(program, program.questions[read.index], samples);
    reads.usesPointer |= read.source == Source::pointer;
    reads.moves |= read.source == Source::pointer || read.source == Source::camera;
    reads.isFleeting |= read.source == Source::freshDraw;
  }

  void noteOfObject(const Program& program, const Instruction& read, ObjectId sample) {
    reads.moves |= read.source >= Source::position;
    reads.usesPointer |= read.source == Source::seatPointer;
    if (read.source == Source::formula) noteFormula(read.index, sample);
    if (read.source == Source::ownVariable && sample != none) {
      reads.facts.insert(factOfVariable(model, read.index + sample * read.stride));
    }
    // What a member of a pool is linked to, such as a shot to its victim, is seldom so for long.
    reads.isFleeting |= read.source == Source::link && read.who == Who::self && sample != none &&
                        !model.familyOf(sample).startsInPlay;
    if (read.source == Source::alive && sample != none) notePresence({sample, sample + 1});
    if (read.source != Source::lookup) return;
    for (const auto& [family, meaning] : program.lookups[read.index].entries) {
      noteOfObject(program, meaning, model.families[family].objects.first);
    }
  }

  void notePresence(Range objects) {
    for (ObjectId id = objects.first; id < std::min(objects.end, model.objectCount());
         id = model.familyOf(id).objects.end) {
      reads.facts.insert(presenceOf(model.objects[id].family));
    }
  }

  void noteFormula(std::uint32_t formula, ObjectId owner) {
    if (formulasSeen.insert(formula).second) {
      scan(model.program, codeOf(model, model.formulas[formula]), acting(owner), false);
    }
  }

  void noteQuestion(const Program& program, const Question& question, const Actors& samples) {
    const Whom& first = question.first;
    reads.moves |= question.kind > Question::Kind::is;
    for (const Who who : {first.who, question.second.who}) noteWho(who, false);
    const ObjectId sample = first.who < Who::fixed  ? samples[static_cast<std::size_t>(first.who)]
                            : !first.runs.empty()   ? program.runs[first.runs.first].first
                            : first.objects.empty() ? none
                                                    : first.objects.first;
    scan(program, question.test.of(program.code), samples.withIt(sample), true);
    if (question.kind == Question::Kind::remaining && question.test.empty()) {
      notePresence(first.objects);
      for (const Range run : first.runs.of(program.runs)) notePresence(run);
    }
    if (question.kind != Question::Kind::is) return;
    const bool isOfOneFamily = first.who == Who::self || !first.objects.empty();
    for (const auto& [family, mode] : program.lookups[question.index].entries) {
      if (!isOfOneFamily || model.families[family].objects.contains(sample)) {
        reads.facts.insert({Fact::Kind::mode, mode.index, family});
      }
    }
  }
};

}  // namespace

Fact factOfVariable(const Model& model, std::uint32_t variable) {
  if (variable < model.globalCount || variable >= model.variableCount) return {.index = variable};
  const auto owner = std::ranges::partition_point(
      model.objects.begin(), model.objects.begin() + model.firstStandIn,
      [&](const Object& object) { return model.variablesOf(model.byRank[object.rank]).end <= variable; });
  const Family& family = model.families[owner->family];
  return {.index = family.firstVariable + (variable - family.firstVariable) % family.variables.size()};
}

Reads::Reads(const Model& model, const Program& program, std::span<const Instruction> code,
             const Actors& samples) {
  Scanner{model, *this}.scan(program, code, samples, false);
}

std::vector<Instruction> codeOf(const Model& model, const Formula& formula) {
  if (formula.variable != none) {
    return {{.op = Op::read, .source = Source::variable, .index = formula.variable}};
  }
  if (formula.code.empty()) return {{.constant = formula.constant}};
  const auto code = formula.code.of(model.program.code);
  return {code.begin(), code.end()};
}

}  // namespace xge
