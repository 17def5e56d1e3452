#include "sim/recall.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace xge {

Recall::Recall(const Model& model)
    : lowest(model.watched.size()),
      highest(lowest.size()),
      counts(model.counted.size()),
      answers_(model.program.questions.size()) {
  constexpr std::size_t mostListed = 4096;
  for (TileList& list : tileLists) list.tiles.reserve(std::min<std::size_t>(model.tileCount, mostListed));
  std::map<std::array<std::uint32_t, 6>, std::uint32_t> firsts;
  twins_.reserve(answers_.size());
  for (const Question& question : model.program.questions) {
    const Whom& whom = question.first;
    const std::array key{static_cast<std::uint32_t>(question.kind),
                         question.index,
                         whom.objects.first,
                         whom.objects.end,
                         whom.runs.first,
                         whom.runs.end};
    twins_.push_back(firsts.try_emplace(key, static_cast<std::uint32_t>(twins_.size())).first->second);
  }
}

}  // namespace xge
