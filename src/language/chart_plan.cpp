#include <map>
#include <tuple>

#include "language/compilation.hpp"

namespace xge {
namespace {

// Fewer are quicker to look through than to file.
constexpr std::uint32_t fewestCharted = 256;
constexpr std::size_t mostCharts = 16;

}  // namespace

void planCharts(Model& model) {
  std::map<std::tuple<ObjectId, ObjectId, std::uint32_t, std::uint32_t>, std::uint32_t> charts;
  for (Question& question : model.program.questions) {
    if (question.kind != Question::Kind::touching && question.kind != Question::Kind::at) continue;
    const Whom& searched = question.kind == Question::Kind::at ? question.first : question.second;
    const auto [entry, isNew] = charts.try_emplace(
        {searched.objects.first, searched.objects.end, searched.runs.first, searched.runs.end}, none);
    if (isNew) {
      std::uint32_t size = searched.objects.size();
      for (const Range run : searched.runs.of(model.program.runs)) size += run.size();
      if (size < fewestCharted || model.chartSizes.size() == mostCharts) continue;
      entry->second = static_cast<std::uint32_t>(model.chartSizes.size());
      model.chartSizes.push_back(size);
    }
    question.index = entry->second;
  }
}

}  // namespace xge
