#include "language/review/review.hpp"

#include <algorithm>
#include <set>

#include "base/spelling.hpp"
#include "language/likeness/models.hpp"

namespace xge {
namespace {

using Role = Review::Role;
using Marks = FlowGraph::Marks;

constexpr std::string_view neverSeen = "it is never drawn or touched";

std::string_view nameIn(const Element& element) { return attributeOf(element, "name"); }

/// Whether an object or a mode has something that runs only while it is active.
bool hasRules(const Element& element) {
  return childOf(element.child("collisions"), "collision") != nullptr ||
         !childrenOf(element.child("timers")).empty() || !childrenOf(element.child("conditions")).empty() ||
         !childrenOf(element.child("steering")).empty() || !childrenOf(element.child("keys")).empty() ||
         std::ranges::any_of(childrenOf(element.child("modes")), hasRules);
}

class Reviewer {
public:
  explicit Reviewer(const Model& model)
      : review_{model, *model.cast},
        reached_(usage_.flow.reachedFrom({0})),
        sources_(usage_.flow.sourcesBeyond(reached_)) {}

  std::vector<Diagnostic> review() {
    castRoles();
    reviewTraits();
    reviewMembers();
    reviewStates();
    reviewActions();
    reviewGlobals();
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      reviewModesAndDeath(family);
      reviewFields(family);
    }
    reviewExpressions();
    reviewRules(review_);
    reviewWorld(review_);
    reviewDrivers(review_);
    Reporter reporter(*cast_.document);
    findings_.report(reporter);
    return reporter.take();
  }

private:
  void castRoles() {
    const auto patterns = modelsIn(*cast_.document, "objects");
    isTriggered_.resize(cast_.families.size());
    for (const auto& [family, actions] : cast_.actionSets) {
      if (usage_.has(Use::action, family, nameIn(*actions.front().element))) isTriggered_[family] = true;
    }
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      const bool isActor = !usage_.statesShowing(family).empty() && review_.comesIntoPlay(family);
      review_.roles.push_back(isActor                                          ? Role::actor
                              : patterns.contains(cast_.families[family].name) ? Role::pattern
                              : servesBackstage(family)                        ? Role::backstage
                                                                               : Role::forgotten);
    }
    const std::vector<bool> isOnForgottenMap = findOnForgottenMaps();
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      if (review_.roles[family] != Role::forgotten || isOnForgottenMap[family] || isMadeByMap(family)) {
        continue;
      }
      findings_.doubt(*cast_.families[family].element, describeForgotten(family));
    }
  }

  /// By family. The map's warning stands for theirs.
  std::vector<bool> findOnForgottenMaps() const {
    std::vector<bool> found(cast_.families.size());
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      if (!cast_.families[family].isMap() || review_.roles[family] != Role::forgotten) continue;
      for (const std::uint32_t each : usage_.familiesOnMap[cast_.families[family].map]) found[each] = true;
    }
    return found;
  }

  /// Stand-ins, and the groups for a Tiled file's scenery, are not in the author's file.
  bool isMadeByMap(std::uint32_t family) const {
    const Cast::Family& source = cast_.families[family];
    const std::uint32_t map = cast_.parts[source.parts.first].map;
    return source.standsIn() ||
           (source.isGroup && map != none &&
            source.element->offset ==
                cast_.families[review_.model.objects[review_.model.maps[map].object].family].element->offset);
  }

  bool servesBackstage(std::uint32_t family) const {
    const Element& element = *cast_.families[family].element;
    const bool isShownPool =
        !usage_.statesShowing(family).empty() && review_.model.families[family].objects.size() > 1;
    if (isShownPool || hasRules(element) || cast_.families[family].isMap()) return false;
    const bool holdsVariables = !std::ranges::all_of(childrenOf(element.child("variables")), isBuiltIn) &&
                                !usage_.has(Use::launch, family);
    return holdsVariables || isTriggered_[family] || usage_.has(Use::look, family) ||
           (element.child("dies") != nullptr && usage_.has(Use::death, family));
  }

  std::string describeForgotten(std::uint32_t family) const {
    const Cast::Family& source = cast_.families[family];
    if (source.isMap()) {
      return fmt::format(
          R"(no state shows the map {}, so neither it nor what it places is ever in play; add <show object="{}" /> to a state)",
          inQuotes(source.name), printable(source.name));
    }
    if (review_.comesIntoPlay(family)) {
      return describeUnshown(source.name, source.isDriver() ? "it never drives or acts"
                                          : hasRules(*source.element)
                                              ? "its rules, timers and conditions never run"
                                              : neverSeen);
    }
    return fmt::format(
        R"({} starts out of play, and nothing spawns, fires or releases it; add a <spawn object="{}" /> or remove {})",
        inQuotes(source.name), printable(source.name),
        attributeOf(*source.element, "class") == "projectile" ? "the class 'projectile'" : "its <hidden>");
  }

  static std::string describeUnshown(std::string_view name, std::string_view outcome) {
    return fmt::format(R"(no state shows {}, so {}; add <show object="{}" /> to a state)", inQuotes(name),
                       outcome, printable(name));
  }

  void reviewTraits() {
    const auto models = modelsIn(*cast_.document, "objects");
    for (const Element* trait : traitsOf(*cast_.document)) {
      if (models.contains(nameIn(*trait))) continue;
      findings_.doubt(*trait,
                      fmt::format(R"(nothing is like the trait {}; add like="{}" to an object, or remove it)",
                                  inQuotes(nameIn(*trait)), printable(nameIn(*trait))));
    }
  }

  /// The named members of groups that are shown one by one.
  void reviewMembers() {
    std::vector<Range> shown;
    for (const State& state : review_.model.states) {
      shown.insert(shown.end(), state.shown.begin(), state.shown.end());
    }
    shown = merged(std::move(shown));
    for (std::uint32_t part = 0; part < cast_.parts.size(); ++part) {
      const Element& member = *cast_.parts[part].element;
      const std::uint32_t family = cast_.parts[part].family;
      if (member.name != "member" || cast_.parts[part].map != none || review_.roles[family] != Role::actor) {
        continue;
      }
      const Range objects = review_.model.parts[part].objects;
      const auto run = std::ranges::upper_bound(shown, objects.first, {}, &Range::end);
      if ((run != shown.end() && run->first < objects.end) || usage_.has(Use::look, family) ||
          isTriggered_[family]) {
        findings_.clear(member);
      } else {
        findings_.doubt(member, describeUnshown(cast_.nameOfPart(part), neverSeen));
      }
    }
  }

  void reviewStates() {
    const auto patterns = statesUsedAsParts(cast_);
    std::size_t reached = 0;
    bool missesOne = false;
    for (std::uint32_t state = 0; state < cast_.states.size(); ++state) {
      const std::string_view name = nameIn(*cast_.states[state]);
      reached += reached_[state] ? 1 : 0;
      if (reached_[state] || (sources_[state] && patterns.contains(name))) continue;
      missesOne = true;
      if (!sources_[state]) continue;
      findings_.doubt(
          *cast_.states[state],
          fmt::format(
              R"(nothing leads from the first state to {}; add a <goto state="{}" /> or a <push> where it should begin)",
              inQuotes(name), printable(name)));
    }
    // The way to a state that is missed may well be the way out that another lacks.
    if (reached > 1 && !missesOne) reviewWaysOut();
  }

  void reviewWaysOut() {
    FlowGraph flow = usage_.flow;
    // A mode that is entered in one state lasts into the next.
    for (std::uint32_t family = 0; family < cast_.families.size(); ++family) {
      for (std::uint32_t mode = 1; mode < cast_.families[family].modes.size(); ++mode) {
        flow.addEdge(usage_.nodeOfFamily(family), usage_.nodeOfMode(family, mode));
      }
    }
    const Marks isStacked = flow.reachedFrom(usage_.pushed);
    const FlowGraph causes = flow.reversed(usage_.nodeOfFamily(0));
    const Marks leaves = causes.reachedFrom(usage_.leavers);
    const Marks pops = causes.reachedFrom(usage_.poppers);
    for (std::uint32_t state = 0; state < cast_.states.size(); ++state) {
      if (!reached_[state] || leaves[state] || (pops[state] && isStacked[state])) continue;
      findings_.doubt(
          *cast_.states[state],
          fmt::format("nothing leaves the state {}{}", inQuotes(nameIn(*cast_.states[state])),
                      pops[state] ? ", as no state is ever under it for <pop /> to go back to; enter it with "
                                    "<push>, or leave it with <goto>"
                                  : "; give it an <input> with a <reset />, a <goto> or a <pop />"));
    }
  }

  /// Clears what can run, and gives whether this is where the fault lies if it cannot.
  bool isAtFault(const Element& element, std::uint32_t family, Usage::Node node) {
    if (!review_.isJudged(family)) return false;
    if (!sources_[node]) findings_.clear(element);
    return sources_[node];
  }

  void reviewActions() {
    for (std::uint32_t set = 0; set < cast_.actionSets.size(); ++set) {
      const auto& [family, actions] = cast_.actionSets[set];
      for (const auto& [element, mode] : actions) {
        if (!isAtFault(*element, family, usage_.nodeOfAction(set))) continue;
        findings_.doubt(
            *element,
            fmt::format(
                R"(nothing triggers the action {} of {}; add <trigger object="{}" action="{}" /> to an <input>, or remove it)",
                inQuotes(nameIn(*element)), review_.nameOf(family), printable(cast_.families[family].name),
                printable(nameIn(*element))),
            fmt::format("action {}", set));
      }
    }
  }

  void reviewModesAndDeath(std::uint32_t family) {
    const Cast::Family& source = cast_.families[family];
    for (std::uint32_t mode = 0; mode < source.modes.size(); ++mode) {
      const Element& element = *source.modes[mode].element;
      if (!isAtFault(element, family, usage_.nodeOfMode(family, mode))) continue;
      findings_.doubt(
          element,
          fmt::format(
              R"(nothing puts {} in the mode {}; add a <become mode="{}" /> outside that mode, or remove it)",
              review_.nameOf(family), inQuotes(nameIn(element)), printable(nameIn(element))));
    }
    const Element* dies = source.element->child("dies");
    if (dies == nullptr || !isAtFault(*dies, family, usage_.nodeOfDies(family))) return;
    findings_.doubt(
        *dies, fmt::format("nothing kills {}, so its <dies> never runs; add a <die /> to one of its rules",
                           review_.nameOf(family)));
  }

  void judgeUse(const Element& element, bool isUsed, const std::string& owner = "") {
    if (isUsed || isSet(element, "keep")) return findings_.clear(element);
    findings_.doubt(element, fmt::format("the {} {}{} is never used; {}, or remove it", element.name,
                                         inQuotes(nameIn(element)), owner.empty() ? "" : " of " + owner,
                                         element.name == "sound" ? "name it in a <play> or a <music>"
                                                                 : "read it somewhere"));
  }

  void reviewGlobals() {
    for (const Element& element : childrenOf(cast_.document->root.child("variables"))) {
      const std::uint32_t global = cast_.findGlobal(nameIn(element));
      if (global != none && cast_.globals[global].declarations.back() != &element) continue;
      judgeUse(element, usage_.has(Use::global, nameIn(element)));
    }
    for (const Element* sound : cast_.sounds) judgeUse(*sound, usage_.has(Use::sound, nameIn(*sound)));
  }

  void reviewFields(std::uint32_t family) {
    for (const Element& element : childrenOf(cast_.families[family].element->child("variables"))) {
      // It stands at its owner's place in the file, so to clear it would clear the owner.
      if (isBuiltIn(element)) continue;
      const bool isFilledIn =
          element.name == "link" && nameIn(element) == "owner" && usage_.has(Use::launch, family);
      const bool isUsed = isFilledIn || usage_.has(Use::field, family, nameIn(element));
      if (isUsed || review_.isJudged(family)) judgeUse(element, isUsed, review_.nameOf(family));
    }
  }

  void reviewExpressions() {
    for (const auto& [element, family] : usage_.falseTests) {
      if (!review_.isJudged(family)) continue;
      findings_.doubt(*element,
                      fmt::format("{} is always false, so {}; test something that can change, or remove it",
                                  inQuotes(element->text),
                                  element->name == "when" ? "what it guards never runs"
                                                          : review_.nameOf(family) + " is never in play"));
    }
    for (const auto& [place, word] : usage_.clashes) {
      findings_.doubt(*place.element,
                      fmt::format("{} is both an object and a class with other members, and here it means "
                                  "only the object; rename one of them",
                                  inQuotes(word)),
                      "clash " + word);
    }
  }

  Review review_;
  const Cast& cast_ = review_.cast;
  const Usage& usage_ = review_.usage;
  Findings& findings_ = review_.findings;
  Marks reached_;
  /// What is never reached, other than for want of something else that is never reached.
  Marks sources_;
  std::vector<bool> isTriggered_;  ///< By family.
};

}  // namespace

std::set<std::string_view> statesUsedAsParts(const Cast& cast) {
  std::set<std::string_view> names = modelsIn(*cast.document, "states");
  for (const Element* state : cast.states) {
    for (const Element& show : childrenOf(state->child("shows"))) {
      const std::uint32_t drawn = cast.findState(attributeOf(show, "state"));
      if (drawn != none && cast.states[drawn]->children.size() == 1) names.insert(attributeOf(show, "state"));
    }
  }
  return names;
}

std::string Review::nameOf(std::uint32_t family) const { return inQuotes(cast.families[family].name); }

std::vector<Diagnostic> reviewGame(const Model& model) { return Reviewer(model).review(); }

}  // namespace xge
