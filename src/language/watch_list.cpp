#include "language/watch_list.hpp"

namespace xge {

WatchList::Topic WatchList::topicOf(Aspect aspect, Kin kin) {
  return std::tuple(aspect, kin.family, kin.family == none ? kin.classId : none);
}

std::string WatchList::nameOf(const Reference& reference) const {
  if (reference.kind == Reference::Kind::global) return std::string(cast_.globals[reference.index].name);
  if (reference.kind != Reference::Kind::variable) return reference.field;
  return std::string(
      attributeOf(*cast_.families[reference.owner.root.family].variables[reference.index], "name"));
}

void WatchList::noteTopic(Topic topic) {
  if (formula == none) {
    watchers_[std::move(topic)] |= reader;
  } else {
    ofFormula_[formula].topics.push_back(std::move(topic));
  }
}

void WatchList::noteRead(const Reference& reference, const std::vector<std::uint32_t>& formulas) {
  if (formula == none && reader == 0) return;
  noteTopic(nameOf(reference));
  for (const std::uint32_t read : formulas) {
    formula == none ? watch(read) : ofFormula_[formula].formulas.push_back(read);
  }
}

void WatchList::noteObjectsRead(const Reference& reference) {
  if (formula == none && reader == 0) return;
  const Asking* const asking = reference.question.get();
  const Subject& subject = asking != nullptr ? asking->first : reference.owner;
  // A link is cut when its object is brought in again, and put back when its owner is.
  if (asking != nullptr || subject.isLinked() || reference.property == Source::alive ||
      reference.property == Source::mirrored) {
    noteTopic(topicOf(Aspect::presence, subject.kin()));
  }
  if (asking != nullptr && asking->kind == Question::Kind::is) {
    noteTopic(topicOf(Aspect::mode, subject.kin()));
  }
}

void WatchList::noteRead(std::string_view variable) { watchers_[std::string(variable)] |= reader; }

void WatchList::watch(std::uint32_t read) {
  for (std::vector<std::uint32_t> waiting{read}; !waiting.empty();) {
    Reads& reads = ofFormula_[waiting.back()];
    waiting.pop_back();
    if ((reads.watchers & reader) != 0) continue;
    reads.watchers |= reader;
    for (const Topic& topic : reads.topics) watchers_[topic] |= reader;
    waiting.insert(waiting.end(), reads.formulas.begin(), reads.formulas.end());
  }
}

void WatchList::noteWrite(const Reference& place, std::uint32_t site) {
  if (std::string name = nameOf(place); !name.empty()) writtenAt_.emplace(site, std::move(name));
}

unsigned WatchList::watchersOf(const Topic& topic) const {
  const auto found = watchers_.find(topic);
  return found == watchers_.end() ? 0 : found->second;
}

void WatchList::applyToFamilies(Model& model) const {
  for (std::uint32_t index = 0; index < model.families.size(); ++index) {
    Family& family = model.families[index];
    const auto watchersOfIts = [&](Aspect aspect) {
      return watchersOf(topicOf(aspect, {index})) | watchersOf(topicOf(aspect, {none, family.classId})) |
             watchersOf(topicOf(aspect, {}));
    };
    const bool hasConditions = family.conduct != none && !model.conducts[family.conduct].conditions.empty();
    const unsigned own = hasConditions ? byConditions : 0;
    // The conditions with `<remaining>` are not told apart.
    family.presenceWatchers =
        static_cast<std::uint8_t>(watchersOfIts(Aspect::presence) | own | (family.isGated ? byGates : 0) |
                                  (model.counted.empty() ? 0 : byConditions));
    family.modeWatchers = static_cast<std::uint8_t>(watchersOfIts(Aspect::mode) | own);
  }
}

void WatchList::apply(Model& model) const {
  for (Command& command : model.commands) {
    const auto written = writtenAt_.find(command.site);
    if (written != writtenAt_.end()) {
      command.watchers = static_cast<std::uint8_t>(watchersOf(written->second));
    }
  }
  applyToFamilies(model);
}

}  // namespace xge
