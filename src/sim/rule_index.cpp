#include "sim/rule_index.hpp"

#include <algorithm>

namespace xge {

RuleIndex::RuleIndex(const Model& model) : model_(model) {
  for (const Family& family : model.families) {
    const Range rules = family.objectRules;
    if (rules.size() <= few) continue;
    entries_.resize(model.objectRules.size());
    found_.reserve(rules.size());
    const auto own = std::span(entries_).subspan(rules.first, rules.size());
    for (std::uint32_t place = 0; place < own.size(); ++place) {
      own[place] = {keyOf(model.objectRules[rules.first + place].filter), place};
    }
    std::ranges::sort(own, {}, &Entry::key);
  }
}

std::uint32_t RuleIndex::keyOf(const Filter& filter) const {
  const Range objects = filter.objects;
  if (objects.first < model_.firstStandIn && objects.end <= model_.familyOf(objects.first).objects.end) {
    return model_.objects[objects.first].family;
  }
  return filter.classId == none ? none : static_cast<std::uint32_t>(model_.families.size()) + filter.classId;
}

template <typename Visit>
void RuleIndex::forEachCandidate(ObjectId self, ObjectId other, Visit visit) const {
  const auto own = model_.familyOf(self).objectRules.of(entries_);
  const auto take = [&](std::uint32_t key) {
    if (key < own.front().key || key > own.back().key) return;
    for (auto entry = std::ranges::lower_bound(own, key, {}, &Entry::key);
         entry != own.end() && entry->key == key; ++entry) {
      visit(entry->place);
    }
  };
  take(model_.objects[other].family);
  if (const std::uint32_t classId = model_.familyOf(other).classId; classId != none) {
    take(static_cast<std::uint32_t>(model_.families.size()) + classId);
  }
  take(none);
}

std::span<const std::uint32_t> RuleIndex::candidates(ObjectId self, ObjectId other) {
  found_.clear();
  forEachCandidate(self, other, [&](std::uint32_t place) { found_.push_back(place); });
  std::ranges::sort(found_);
  return found_;
}

bool RuleIndex::anyAnswers(ObjectId self, ObjectId other) const {
  bool found = false;
  forEachCandidate(self, other, [&](std::uint32_t place) {
    found = found || model_.rulesOf(self)[place].filter.matches(other, model_.familyOf(other).classId);
  });
  return found;
}

}  // namespace xge
