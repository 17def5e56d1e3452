#include "sim/charts.hpp"

#include <algorithm>

#include "sim/reader.hpp"
#include "sim/sought_targets.hpp"

namespace xge {
namespace {

// Fewer are quicker to look through than to file.
constexpr std::uint32_t fewestCharted = 256;
// One point is quicker to look up than the nearest is.
constexpr std::uint32_t fewestChartedForPoints = 32;
constexpr std::size_t mostCharts = 16;
constexpr std::uint32_t searchesWorthAChart = 8;

/// In the move, all that it has yet to cover, so that the passing of time changes nothing.
Bounds boundsOf(const Reader& reader, ObjectId id) {
  const Paths& paths = *reader.senses.paths;
  return paths.isUnderWay() ? paths.boundsAhead(id)
                            : Bounds::swept(paths.position(id), reader.world.body(id).size, {});
}

}  // namespace

Charts::Charts(const Model& model) {
  for (const Question& question : model.program.questions) {
    if (question.kind == Question::Kind::sees) plan(model, model.solids);
  }
  forEachSoughtTarget(model, [&](const Whom& target) { plan(model, target); });
  for (const Command& command : model.commands) {
    if (command.verb == Verb::with && model.selectors[command.index].pick == Selector::Pick::nearest) {
      plan(model, command.target);
    }
  }
  for (const Question& question : model.program.questions) {
    if (question.kind == Question::Kind::at) plan(model, question.first, true);
  }
}

void Charts::plan(const Model& model, const Whom& target, bool isForPoints) {
  const auto isIts = [&](const Chart& chart) { return chart.isOf(target); };
  if (target.who != Who::fixed || charts_.size() == mostCharts || std::ranges::any_of(charts_, isIts)) return;
  const auto [size, span] = extentOf(model, target);
  if (size < (isForPoints ? fewestChartedForPoints : fewestCharted)) return;
  Chart& chart = charts_.emplace_back(
      Chart{target.objects, target.runs, span, BoxIndex(size), std::vector(span.size(), none)});
  for (const Range run : model.program.runsOf(target, target.objects)) {
    std::fill_n(chart.handles.begin() + (run.first - span.first), run.size(), 0);
  }
}

const BoxIndex* Charts::find(const Reader& reader, const Whom& target, std::uint32_t site) {
  const auto found = std::ranges::find_if(charts_, [&](const Chart& chart) { return chart.isOf(target); });
  if (found == charts_.end() || target.who != Who::fixed) return nullptr;
  Chart& chart = *found;
  const auto follow = [&](ObjectId id) {
    if (chart.searches < searchesWorthAChart || !chart.span.contains(id) || !reader.world.inPlay(id)) return;
    std::uint32_t& handle = chart.handles[id - chart.span.first];
    if (handle == none) return;
    reader.senses.spend(1, site);
    chart.index.put(id, handle, boundsOf(reader, id));
  };
  if (!chart.watch.catchUp(*reader.senses.paths, *reader.senses.recall, follow)) chart.searches = 0;
  if (chart.searches < searchesWorthAChart && ++chart.searches == searchesWorthAChart) {
    chart.index.fill([&](auto add) {
      reader.forEach(target, &Flags::inPlay, site, [&](ObjectId id) {
        chart.handles[id - chart.span.first] = add(id, boundsOf(reader, id));
        return true;
      });
    });
    chart.index.sort();
  }
  return chart.searches == searchesWorthAChart ? &chart.index : nullptr;
}

}  // namespace xge
