#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>

#include "base/spelling.hpp"
#include "language/review/review.hpp"

namespace xge {
namespace {

using Role = Review::Role;

struct Objection {
  std::string why;
  std::string cause;
};

/// What a partner must be, each on top of those before it.
enum Stage : std::uint8_t { matching, inPlay, shown, colliding, moving, stageCount };

using Counts = std::array<std::uint32_t, stageCount>;

void addTo(Counts& sum, const Counts& more) { std::ranges::transform(sum, more, sum.begin(), std::plus()); }

/// The families that a filter matches, counted so that no rule has to go through them.
struct Partners {
  Counts counts{};
  bool hasForgotten = false;
  /// Empty for one family, which counts the same in all its states.
  std::map<std::uint32_t, Counts> byState;

  void add(const Partners& more) {
    addTo(counts, more.counts);
    hasForgotten |= more.hasForgotten;
  }
};

/// Both are in order.
bool shareAny(std::span<const std::uint32_t> one, std::span<const std::uint32_t> other) {
  if (other.size() < one.size()) std::swap(one, other);
  return std::ranges::any_of(one,
                             [&](std::uint32_t each) { return std::ranges::binary_search(other, each); });
}

class RuleReviewer {
public:
  explicit RuleReviewer(Review& review)
      : review_(review),
        model_(review.model),
        travels_(model_.families.size()),
        ofClass_(review.cast.classes.size()) {
    model_.travellers.forEach([&](ObjectId id) { travels_[model_.objects[id].family] = true; });
    enrolAll();
  }

  void reviewFamily(std::uint32_t family) {
    const Cast::Family& source = review_.cast.families[family];
    // The model has them in the same order.
    std::uint32_t next = model_.families[family].objectRules.first;
    const auto reviewAll = [&](const Element* collisions) {
      for (const Element& element : childrenOf(collisions)) {
        if (element.name != "collision") continue;
        const ObjectRule* rule = element.attribute("edge") == nullptr ? &model_.objectRules[next++] : nullptr;
        const auto objection = objectionTo(family, element, rule);
        if (objection) {
          review_.findings.doubt(element, "this rule never runs: " + objection->why, objection->cause);
        } else {
          review_.findings.clear(element);
        }
      }
    };
    reviewAll(source.collisions);
    for (const Cast::Mode& mode : source.modes) reviewAll(mode.element->child("collisions"));
  }

private:
  /// A family, a class or everyone, as one number.
  std::uint32_t keyOf(Kin kin) const {
    return kin.family != none || kin.classId == none
               ? kin.family
               : static_cast<std::uint32_t>(model_.families.size()) + kin.classId;
  }

  Stage stageOf(std::uint32_t family) const {
    if (!review_.comesIntoPlay(family)) return matching;
    if (review_.usage.statesShowing(family).empty()) return inPlay;
    if (!model_.families[family].mayCollide && !review_.cast.families[family].standsIn()) return shown;
    return travels_[family] ? moving : colliding;
  }

  Partners partnersIn(std::uint32_t family) const {
    Partners partners{.hasForgotten = review_.roles[family] == Role::forgotten};
    std::fill_n(partners.counts.begin(), stageOf(family) + 1, 1);
    return partners;
  }

  void enrol(const Partners& more, std::uint32_t classId, std::span<const std::uint32_t> states) {
    const auto join = [&](Partners& partners) {
      partners.add(more);
      for (const std::uint32_t state : states) addTo(partners.byState[state], more.counts);
    };
    join(everyone_);
    if (classId != none) join(ofClass_[classId]);
  }

  /// Those that are shown only by their class are summed first, so that its states are gone through once.
  void enrolAll() {
    const Usage& usage = review_.usage;
    std::vector<Partners> shownByClass(ofClass_.size());
    for (std::uint32_t family = 0; family < model_.families.size(); ++family) {
      const std::uint32_t classId = model_.families[family].classId;
      if (classId != none && usage.showingOfFamily[family] == classId) {
        shownByClass[classId].add(partnersIn(family));
      } else {
        enrol(partnersIn(family), classId, usage.statesShowing(family));
      }
    }
    for (std::uint32_t classId = 0; classId < ofClass_.size(); ++classId) {
      enrol(shownByClass[classId], classId, usage.showings[classId]);
    }
  }

  static Objection collisionsOff(const std::string& who, std::uint32_t key) {
    return {
        fmt::format("collisions are never on for {}; put <enabled>true</enabled> in its <collisions>", who),
        fmt::format("off {}", key)};
  }

  /// `rule` is null at an edge.
  std::optional<Objection> objectionTo(std::uint32_t family, const Element& element,
                                       const ObjectRule* rule) const {
    if (!model_.families[family].mayCollide) return collisionsOff(review_.nameOf(family), family);
    const bool needsSpeed = rule == nullptr
                                ? element.child("stick") == nullptr
                                : rule->faster && rule->faster->isConstant() && rule->faster->constant > 0;
    if (needsSpeed && !travels_[family]) {
      return Objection{
          fmt::format(
              "{} never has a velocity, which {} needs; give it one, or test its place in a <condition>",
              review_.nameOf(family), rule == nullptr ? "a rule at an edge" : "<faster>"),
          fmt::format("still {}", family)};
    }
    // Loading has warned of a filter that matches nothing.
    if (rule == nullptr || rule->filter.objects.empty()) return std::nullopt;
    if (auto objection = objectionToSpeeds(*rule)) return objection;
    return objectionToPartners(family, element, rule->filter);
  }

  static std::optional<Objection> objectionToSpeeds(const ObjectRule& rule) {
    if (!rule.slower) return std::nullopt;
    const Formula& below = *rule.slower;
    if (below.isConstant() && below.constant <= 0) {
      return Objection{fmt::format("no speed is below {}; raise its <slower>", below.constant)};
    }
    if (!rule.faster || !below.code.empty() || !rule.faster->code.empty() ||
        below.variable != rule.faster->variable || below.constant > rule.faster->constant) {
      return std::nullopt;
    }
    return Objection{
        "no speed is both below its <slower> and at least its <faster>; make <slower> the greater, or write "
        "two rules"};
  }

  std::optional<Objection> objectionToPartners(std::uint32_t family, const Element& element,
                                               const Filter& filter) const {
    const Family& own = model_.families[family];
    const bool isByName = filter.objects != Filter{}.objects;
    const Kin kin = isByName                 ? Kin{model_.objects[filter.objects.first].family}
                    : filter.classId == none ? Kin{}
                                             : review_.cast.kinOfClass(filter.classId);
    const std::uint32_t key = keyOf(kin);
    const Partners alone = kin.family == none ? Partners{} : partnersIn(kin.family);
    const Partners& partners = kin.family != none    ? alone
                               : kin.classId != none ? ofClass_[kin.classId]
                                                     : everyone_;
    const bool countsItself = review_.cast.isOfKin(family, kin) && (own.lockstep || own.objects.size() == 1);
    const auto anyIn = [&](const Counts& counts, Stage stage) {
      return counts[stage] > (countsItself && stageOf(family) >= stage ? 1U : 0U);
    };
    const auto meets = [&](Stage stage) {
      const auto states = review_.usage.statesShowing(family);
      if (kin.family != none) {
        return anyIn(partners.counts, stage) && shareAny(states, review_.usage.statesShowing(kin.family));
      }
      if (partners.byState.size() < states.size()) {
        return std::ranges::any_of(partners.byState, [&](const auto& entry) {
          return anyIn(entry.second, stage) && std::ranges::binary_search(states, entry.first);
        });
      }
      return std::ranges::any_of(states, [&](std::uint32_t state) {
        const auto found = partners.byState.find(state);
        return found != partners.byState.end() && anyIn(found->second, stage);
      });
    };
    if (partners.hasForgotten || meets(travels_[family] ? colliding : moving)) return std::nullopt;

    const std::string self = review_.nameOf(family);
    const std::string who = isByName                 ? inQuotes(attributeOf(element, "object"))
                            : filter.classId == none ? "the other objects"
                                                     : "the class " + inQuotes(attributeOf(element, "class"));
    const auto between = [&](std::string_view what) {
      return fmt::format("{} {} {}", what, std::min(family, key), std::max(family, key));
    };
    if (!anyIn(partners.counts, matching)) {
      return Objection{
          own.objects.size() == 1
              ? fmt::format("it fits no object but {} itself; name another, or give it an 'edge'", self)
              : fmt::format("the objects of {} are in <lockstep>, so they never touch each other; remove "
                            "that, or the rule",
                            self),
          between("alone")};
    }
    if (!anyIn(partners.counts, inPlay)) {
      return Objection{fmt::format("nothing brings {} into play; add a <spawn>, or remove the <hidden>", who),
                       fmt::format("hidden {}", key)};
    }
    if (!anyIn(partners.counts, shown)) {
      return Objection{fmt::format("no state shows {}; add a <show>", who), fmt::format("unshown {}", key)};
    }
    if (!anyIn(partners.counts, colliding)) return collisionsOff(who, key);
    if (!meets(colliding)) {
      return Objection{fmt::format("no state shows {} together with {}; add a <show>", self, who),
                       between("apart")};
    }
    return Objection{fmt::format("a touch needs a velocity, and neither {} nor {} ever has one; give it to "
                                 "one of them, or ask touching() in a <condition>",
                                 self, who),
                     between("still")};
  }

  Review& review_;
  const Model& model_;
  std::vector<bool> travels_;  ///< By family.
  std::vector<Partners> ofClass_;
  Partners everyone_;
};

}  // namespace

void reviewRules(Review& review) {
  RuleReviewer reviewer(review);
  for (std::uint32_t family = 0; family < review.roles.size(); ++family) {
    if (review.roles[family] == Role::actor) reviewer.reviewFamily(family);
  }
}

}  // namespace xge
