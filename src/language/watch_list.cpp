#include "language/watch_list.hpp"

namespace xge {

std::string WatchList::nameOf(const Reference& reference) const {
  if (reference.kind == Reference::Kind::global) return std::string(cast_.globals[reference.index].name);
  if (reference.kind != Reference::Kind::variable) return reference.field;
  return std::string(
      attributeOf(*cast_.families[reference.owner.root.family].variables[reference.index], "name"));
}

void WatchList::noteRead(const Reference& reference, const std::vector<std::uint32_t>& formulas) {
  if (formula == none) {
    if (reader == 0) return;
    noteRead(nameOf(reference));
    for (const std::uint32_t read : formulas) watch(read);
    return;
  }
  Reads& reads = ofFormula_[formula];
  reads.variables.push_back(nameOf(reference));
  reads.formulas.insert(reads.formulas.end(), formulas.begin(), formulas.end());
}

void WatchList::noteRead(std::string_view variable) { watchers_[std::string(variable)] |= reader; }

void WatchList::watch(std::uint32_t read) {
  for (std::vector<std::uint32_t> waiting{read}; !waiting.empty();) {
    Reads& reads = ofFormula_[waiting.back()];
    waiting.pop_back();
    if ((reads.watchers & reader) != 0) continue;
    reads.watchers |= reader;
    for (const std::string& variable : reads.variables) noteRead(variable);
    waiting.insert(waiting.end(), reads.formulas.begin(), reads.formulas.end());
  }
}

void WatchList::noteWrite(const Reference& place, std::uint32_t site) {
  if (std::string name = nameOf(place); !name.empty()) writtenAt_.emplace(site, std::move(name));
}

void WatchList::apply(Model& model) const {
  for (Command& command : model.commands) {
    const auto written = writtenAt_.find(command.site);
    if (written == writtenAt_.end()) continue;
    const auto found = watchers_.find(written->second);
    command.watchers = static_cast<std::uint8_t>(found == watchers_.end() ? 0 : found->second);
  }
}

}  // namespace xge
