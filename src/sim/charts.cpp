#include "sim/charts.hpp"

#include <algorithm>

#include "sim/reader.hpp"

namespace xge {
namespace {

using Worth = Charts::Worth;

constexpr Worth forAnything{256, 8};
// What lies at a place is quicker to look up than the nearest is.
constexpr Worth forPoints{32, 8};
constexpr Worth forTouches{64, 24};

/// In the move, all that it has yet to cover, so that the passing of time changes nothing.
Bounds boundsOf(const Reader& reader, ObjectId id) {
  const Paths& paths = *reader.senses.paths;
  return paths.isUnderWay() ? paths.boundsAhead(id)
                            : Bounds::swept(paths.position(id), reader.world.body(id).size, {});
}

}  // namespace

Charts::Charts(const Model& model) {
  for (const Question& question : model.program.questions) {
    if (question.kind == Question::Kind::sees) plan(model, model.solids, forAnything);
  }
  forEachSoughtTarget(model, [&](const Whom& target) { plan(model, target, forAnything); });
  for (const Command& command : model.commands) {
    if (command.verb == Verb::with && model.selectors[command.index].pick == Selector::Pick::nearest) {
      plan(model, command.target, forAnything);
    }
  }
  for (const Question& question : model.program.questions) {
    if (question.kind == Question::Kind::at) plan(model, question.first, forPoints);
  }
  for (const Question& question : model.program.questions) {
    if (question.kind == Question::Kind::touching) plan(model, question.second, forTouches);
  }
}

void Charts::plan(const Model& model, const Whom& target, Worth worth) {
  if (target.who != Who::fixed || charts_.size() == mostSoughtTargets ||
      findFiled(charts_, target) != nullptr) {
    return;
  }
  const SoughtTarget sought(model, target);
  if (sought.size < worth.objects) return;
  Chart& chart = charts_.emplace_back(
      Chart{sought, BoxIndex(sought.size), std::vector(sought.span.size(), none), worth.searches});
  for (const Range run : model.program.runsOf(target, target.objects)) {
    std::fill_n(chart.handles.begin() + (run.first - chart.span.first), run.size(), 0);
  }
}

const BoxIndex* Charts::find(const Reader& reader, const Whom& target, Use use, std::uint32_t site) {
  Chart* const found = findFiled(charts_, target);
  if (found == nullptr || (use == Use::nearest && found->size < forAnything.objects)) return nullptr;
  Chart& chart = *found;
  const auto follow = [&](ObjectId id) {
    if (chart.searches < chart.searchesWorthIt || !chart.span.contains(id) || !reader.world.inPlay(id)) {
      return;
    }
    std::uint32_t& handle = chart.handles[id - chart.span.first];
    if (handle == none) return;
    reader.senses.spend(1, site);
    chart.index.put(id, handle, boundsOf(reader, id));
  };
  if (!chart.watch.catchUp(*reader.senses.paths, *reader.senses.recall, follow)) chart.searches = 0;
  if (chart.searches < chart.searchesWorthIt && ++chart.searches == chart.searchesWorthIt) {
    chart.index.fill([&](auto add) {
      reader.forEach(target, &Flags::inPlay, site, [&](ObjectId id) {
        chart.handles[id - chart.span.first] = add(id, boundsOf(reader, id));
        return true;
      });
    });
    chart.index.sort();
  }
  return chart.searches == chart.searchesWorthIt ? &chart.index : nullptr;
}

}  // namespace xge
