#include "language/draw_plan.hpp"

#include <cmath>

#include "sim/interpreter.hpp"

namespace xge {

Draw DrawStep::work(std::uint64_t seed, const std::vector<Draw>& earlier) const {
  const auto endsFor = [&](std::uint32_t cell) {
    const auto read = [&](const Instruction& each, double, double) -> double {
      if (each.source == Source::cell) return cell;
      if (each.source == Source::drawnCell) return earlier[each.index].at(seed, member, cell);
      return earlier[each.index].at(seed, each.member, each.cell);
    };
    const double first = run(low, read);
    const double second = high.empty() ? first : run(high, read);
    return second < first ? Draw{second, first, key} : Draw{first, second, key};
  };
  Draw draw = endsFor(0);
  for (std::uint32_t cell = 0; cell < cells; ++cell) {
    const Draw own = endsFor(cell);
    draw.low = smaller(draw.low, own.low);
    draw.high = larger(draw.high, own.high);
    draw.cells.push_back(own.at(seed, member, cell));
  }
  return draw;
}

bool DrawStep::allows(const Draw& draw) const {
  if (isDrag) return draw.low >= 0 && draw.low < 1 && draw.high <= 1;
  return std::isfinite(draw.low) && std::isfinite(draw.high);
}

std::optional<std::vector<Draw>> drawAll(const DrawPlan& plan, std::uint64_t seed) {
  std::vector<Draw> draws;
  draws.reserve(plan.size());
  for (const DrawStep& step : plan) {
    draws.push_back(step.work(seed, draws));
    if (!step.allows(draws.back())) return std::nullopt;
  }
  return draws;
}

}  // namespace xge
