#include "studio/run_filter.hpp"

#include <algorithm>
#include <tuple>

#include "base/spelling.hpp"
#include "language/addresses.hpp"

namespace xge {
namespace {

/// A rule, for whom it ran, and a digest of what it changed, which is 0 if nothing.
using Identity = std::tuple<std::uint32_t, ObjectId, ObjectId, std::size_t>;

Identity identityOf(const Run& run) {
  std::size_t changed = 0;
  for (const Deed& deed : run.deeds) {
    for (const Change& change : deed.changes) {
      changed = scrambled(changed + (std::uint64_t{change.object} << 32U | change.field)) | 1U;
    }
  }
  return {run.list, run.self, run.other, changed};
}

bool concerns(const Model& model, const Run& run, Range objects) {
  const auto changesOne = [&](const Change& change) {
    if (change.object != none) return objects.contains(change.object);
    return !change.isOfGlobalLink && model.variablesOf(objects.first).contains(change.field);
  };
  return !objects.empty() && (objects.contains(run.self) || objects.contains(run.other) ||
                              std::ranges::any_of(run.deeds, [&](const Deed& deed) {
                                return std::ranges::any_of(deed.changes, changesOne);
                              }));
}

}  // namespace

std::vector<const Run*> runsThatPass(const Trace& trace, const Trace* before, const RunFilter& filter) {
  const Model& model = trace.version->model();
  std::vector<Identity> repeats;
  if (filter.hidesRepeats && filter.wholeFrame != trace.frame && before != nullptr &&
      before->version == trace.version) {
    for (const Run& run : before->runs) {
      repeats.insert(repeats.end(), {identityOf(run), {run.list, run.self, run.other, 0}});
    }
    std::ranges::sort(repeats);
  }
  const auto named = model.cast->findObjects(filter.object);
  const Range objects = named ? objectsOf(model, *named) : Range{};
  const std::string words = lowerCase(filter.words);
  const auto hasWords = [&](const std::string& text) {
    return lowerCase(text).find(words) != std::string::npos;
  };

  std::vector<const Run*> passed;
  for (const Run& run : trace.runs) {
    const Identity identity = identityOf(run);
    const bool isRepeat = std::ranges::binary_search(repeats, identity);
    if (isRepeat && (words.empty() || std::get<3>(identity) == 0)) continue;
    if (!filter.object.empty() && !concerns(model, run, objects)) continue;
    if (words.empty() || hasWords(trace.version->rules().ofList(run.list).title) ||
        hasWords(causeText(trace, run)) || hasWords(effectText(trace, run))) {
      passed.push_back(&run);
    }
  }
  return passed;
}

}  // namespace xge
