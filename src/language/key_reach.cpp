#include "language/key_reach.hpp"

#include <vector>

#include "language/cast.hpp"

namespace xge {
namespace {

class KeyTracer {
public:
  KeyTracer(const Model& model, const KeyRule& rule) : model_(model) {
    trace(rule.commands, {}, {});
    followActions();
  }
  KeyTracer(const Model& model, std::uint32_t set) : model_(model) {
    reach(set, objectsWith(set));
    followActions();
  }

  std::set<Reach> reached;

private:
  void followActions() {
    while (!unvisited_.empty()) {
      const auto [set, first, end] = unvisited_.back();
      unvisited_.pop_back();
      for (const Action& action : model_.actionSets[set].actions.of(model_.actions)) {
        trace(action.commands, {first, end}, {});
      }
    }
  }

  /// `it` is empty if it could be anyone.
  void trace(Range commands, Range self, Range it) {
    for (const Command& command : commands.of(model_.commands)) {
      const Whom& target = command.target;
      const Range objects = target.who == Who::self ? self : target.who == Who::it ? it : target.objects;
      trace(command.body, self, objects);
      if (command.verb != Verb::trigger && command.verb != Verb::press) continue;
      if (command.lookup == none) {
        const Range all = objectsWith(command.index);
        reach(command.index, target.who == Who::fixed ? Range{objects.first, objects.first + 1}
                             : objects.empty()        ? all
                                                      : objects);
        continue;
      }
      for (const Lookup::Entry& entry : model_.program.lookups[command.lookup].entries) {
        reach(entry.meaning.index, objectsWith(entry.meaning.index));
      }
    }
  }

  Range objectsWith(std::uint32_t set) const {
    return model_.families[model_.cast->actionSets[set].family].objects;
  }

  void reach(std::uint32_t set, Range objects) {
    if (reached.emplace(set, objects.first, objects.end).second) {
      unvisited_.emplace_back(set, objects.first, objects.end);
    }
  }

  const Model& model_;
  std::vector<Reach> unvisited_;
};

}  // namespace

std::set<Reach> reachOf(const Model& model, const KeyRule& rule) { return KeyTracer(model, rule).reached; }

std::set<Reach> reachOf(const Model& model, std::uint32_t set) { return KeyTracer(model, set).reached; }

}  // namespace xge
