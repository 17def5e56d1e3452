#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <memory>
#include <span>

#include "sim/actors.hpp"
#include "sim/bytecode.hpp"
#include "sim/charts.hpp"
#include "sim/faults.hpp"
#include "sim/lineups.hpp"
#include "sim/mask_cache.hpp"
#include "sim/paths.hpp"
#include "sim/recall.hpp"
#include "sim/term.hpp"
#include "sim/vacancies.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// What reading needs beside the world, and what it has cost so far.
struct Senses {
  const Paths* paths = nullptr;  ///< Null between frames, when reading changes nothing.
  Faults* faults = nullptr;
  MaskCache* masks = nullptr;
  Recall* recall = nullptr;
  Charts* charts = nullptr;
  Lineups* lineups = nullptr;
  const Term* terms = nullptr;          ///< Of the model's program.
  std::unique_ptr<MaskCache> ownMasks;  ///< Made when first needed, if there are no others.
  std::size_t tests = 0;
  std::uint64_t drawsAside = 0;
  int depth = 0;

  void spend(std::size_t more, std::uint32_t site) {
    tests += more;
    if (tests > limits::testsPerFrame) throw Halt{Fault::tooManyTests, site};
  }
};

/// One level deeper in triggers or in formulas, for as long as it lives.
class Nesting {
public:
  Nesting(int& depth, std::uint32_t site) : depth_(depth) {
    if (depth == limits::nesting) throw Halt{Fault::nestedTooDeep, site};
    ++depth;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --depth_; }

private:
  int& depth_;
};

/// Of a formula that has no code.
inline double plainValueOf(const WorldView& world, const Formula& formula) {
  return formula.variable == none ? formula.constant : world.variables[formula.variable];
}

/// Works out expressions against a world. Past a frame's limits it throws `Halt`.
struct Reader {
  const WorldView& world;
  Senses& senses;
  Actors actors = acting(none);
  const Program* program = &world.model->program;
  const Term* terms = senses.terms;  ///< Of that program, by instruction. Without them, code is interpreted.

  /// A result that is not finite is noted, and counts as 0.
  [[gnu::always_inline]] double operator()(const Formula& formula) const {
    return formula.code.empty() ? plainValueOf(world, formula) : finite(raw(formula.code), formula.site);
  }
  [[gnu::always_inline]] bool holds(const Formula& test) const {
    if (test.code.empty()) return plainValueOf(world, test) != 0;
    const double value = raw(test.code);
    return !isZero(value) && finite(value, test.site) != 0;
  }
  bool passes(const Guard& guard) const {
    return (guard.mode == none || guard.mode == world.lifeOf(self())->mode) && holds(guard.when);
  }

  [[gnu::always_inline]] double raw(Range code) const {
    return terms != nullptr ? terms[code.end - 1](*this) : raw(code.of(program->code));
  }
  double raw(std::span<const Instruction> code) const;
  double finite(double value, std::uint32_t site) const {
    if (std::isfinite(value)) [[likely]] {
      return value;
    }
    if (senses.faults != nullptr) senses.faults->note(Fault::notFinite, site);
    return 0;
  }
  /// What an instruction reads of this object.
  double readOf(const Instruction& instruction, ObjectId id) const;
  /// The world's next random number, from 0 up to but not including 1.
  double draw() const;

  ObjectId self() const { return actors[0]; }
  /// Member by member, since a plain copy of one that has just been made stalls the processor.
  Reader with(Actors others) const { return {world, senses, others, program, terms}; }
  Reader withIt(ObjectId it) const { return with(actors.withIt(it)); }
  /// Whom an instruction reads of. `operand` is the value before it.
  ObjectId objectOf(const Instruction& instruction, double operand) const {
    if (instruction.who < Who::fixed) return actors[static_cast<std::size_t>(instruction.who)];
    return instruction.who == Who::fixed ? instruction.object : objectOfValue(operand);
  }
  /// Of a target that is not a class. Empty for nobody.
  [[gnu::always_inline]] Range objectsOf(const Whom& target) const {
    if (target.who == Who::fixed) return target.objects;
    const ObjectId id = target.who == Who::computed ? objectOfValue(raw(target.code))
                                                    : actors[static_cast<std::size_t>(target.who)];
    return id == none ? Range{} : Range{id, id + 1};
  }

  /// Calls `visit(word, bits)` for a target's objects, in object order, until it gives false. It may pass
  /// over those that are not alive.
  template <typename Visit>
  void forEachWordOf(const Whom& target, std::uint32_t site, Visit&& visit) const {
    const Range own = target.runs.empty() ? objectsOf(target) : Range{};
    for (const Range run : program->runsOf(target, own)) {
      for (ObjectId next = run.first; next < run.end;
           next = skipVacant(world, (wordOf(next) + 1) * 64, run.end)) {
        senses.spend(1, site);
        if (!visit(wordOf(next), bitsFrom(next, run.end))) return;
      }
    }
  }
  /// Calls `visit(id)` for those whose bit in `among(flags)` is set, until it gives false.
  template <typename Among, typename Visit>
  void forEach(const Whom& target, Among among, std::uint32_t site, Visit&& visit) const {
    forEachWordOf(target, site, [&](std::uint32_t word, Bits bits) {
      bits &= std::invoke(among, world.flags[word]);
      std::size_t visited = 0;
      for (; bits != 0 && visit(firstIn(word, bits)); bits &= bits - 1) ++visited;
      senses.spend(visited, site);
      return bits == 0;
    });
  }

  /// Null unless the target has one that is worth using.
  const BoxIndex* chartOf(const Whom& target, Charts::Use use, std::uint32_t site) const {
    return senses.charts == nullptr ? nullptr : senses.charts->of(*this, target, use, site);
  }

  bool isInMidMove() const { return senses.paths != nullptr && senses.paths->now() != 0; }
  [[gnu::always_inline]] Vec2 position(ObjectId id) const {
    return isInMidMove() ? positionInMove(id) : world.body(id).position;
  }
  Vec2 positionInMove(ObjectId id) const;
  [[gnu::always_inline]] Vec2 centre(ObjectId id) const { return position(id) + world.body(id).size * 0.5; }
  /// From centre to centre, the short way round.
  Vec2 way(ObjectId from, ObjectId to) const { return world.model->wrap.shortest(centre(to) - centre(from)); }
};

/// For reading between frames.
Senses sensesAside(const WorldView& world);

/// Works out code of any program between frames, changing nothing. Past a frame's limits the result is NaN.
double evaluateAside(const WorldView& world, const Program& program, const Term* terms, Range code);

}  // namespace xge
