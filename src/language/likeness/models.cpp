#include "language/likeness/models.hpp"

#include <algorithm>
#include <span>
#include <unordered_set>

#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/wording.hpp"

namespace xge {
namespace {

using Index = FlatMap<std::string_view, std::uint32_t>;

constexpr std::size_t longestCycleListed = 12;

Index indexByName(std::span<const Element> elements) {
  Index byName;
  for (std::uint32_t index = 0; index < elements.size(); ++index) {
    const std::string_view name = attributeOf(elements[index], "name");
    if (!name.empty()) byName.emplace(name, index);
  }
  return byName;
}

/// A name may itself hold spaces.
std::vector<std::string_view> namesInLike(const Element& heir, const Index& byName) {
  const std::string_view like = attributeOf(heir, "like");
  return byName.contains(like) ? std::vector{like} : partedBySpaces(like);
}

const Element* asWritten(const Document& document, std::string_view list) {
  return document.written ? document.written->child(list) : nullptr;
}

class ModelFinder {
public:
  ModelFinder(const Element& list, Reporter& reporter)
      : elements_(list.children),
        byName_(indexByName(elements_)),
        hasTraits_(list.child("trait") != nullptr),
        pedigree_{.entries = std::vector<Pedigree::Entry>(elements_.size())},
        reporter_(reporter) {}

  Pedigree find() && {
    for (std::uint32_t heir = 0; heir < elements_.size(); ++heir) readLike(heir);
    putInOrder();
    return std::move(pedigree_);
  }

private:
  struct Visit {
    std::uint32_t heir = 0;
    std::size_t next = 0;    ///< Among its models.
    std::size_t faults = 0;  ///< Of those before it on the path.
  };

  std::string_view nameOf(std::uint32_t index) const { return attributeOf(elements_[index], "name"); }

  NearestName nearestTo(std::string_view name, std::uint32_t heir) {
    NearestName nearest(name);
    if (!reporter_.maySuggestAmong(elements_.size())) return nearest;
    for (std::uint32_t index = 0; index < elements_.size(); ++index) {
      if (index != heir) nearest.offer(nameOf(index));
    }
    return nearest;
  }

  void readLike(std::uint32_t heir) {
    const Element& element = elements_[heir];
    Pedigree::Entry& entry = pedigree_.entries[heir];
    std::vector<std::string_view> names = namesInLike(element, byName_);
    const auto isKnown = [&](std::string_view name) { return byName_.contains(name); };
    if (const std::string_view like = attributeOf(element, "like");
        names.size() > 1 && !std::ranges::all_of(names, isKnown) &&
        partedBySpaces(nearestTo(like, heir).best()).size() > 1) {
      names = {like};
    }
    std::unordered_set<std::string_view> listed;
    for (const std::string_view name : names) {
      if (!listed.insert(name).second) {
        reporter_.error(element, "'like' lists {} twice", inQuotes(name));
        continue;
      }
      entry.faulty |= !isKnown(name);
      // Going on with the name that was probably meant saves a run of errors about what is missing.
      const auto found = isKnown(name) ? byName_.find(name) : byName_.find(reportUnknown(heir, name));
      if (found == byName_.end()) continue;
      entry.models.push_back(found->second);
      pedigree_.entries[found->second].isModel = true;
    }
  }

  /// Gives the nearest name, or nothing.
  std::string reportUnknown(std::uint32_t heir, std::string_view name) {
    const Element& element = elements_[heir];
    std::string kinds = isOneOf(element.name, {"object", "group", "trait"}) ? "object" : element.name;
    if (kinds == "object") kinds += hasTraits_ ? ", group" : " or group";
    const NearestName nearest = nearestTo(name, heir);
    reporter_.error(element, "there is no {}{} named {} for this to be like{}", kinds,
                    hasTraits_ ? " or trait" : "", inQuotes(name), nearest.suggestion());
    return nearest.best();
  }

  // A chain can be as long as the game, so it is followed with a list, not by recursion.
  void putInOrder() {
    std::vector<bool> met(elements_.size());
    std::vector<std::uint32_t> placeOnPath(elements_.size(), none);
    std::vector<Visit> path;
    const auto enter = [&](std::uint32_t index) {
      if (met[index]) return;
      met[index] = true;
      placeOnPath[index] = static_cast<std::uint32_t>(path.size());
      path.push_back({.heir = index, .faults = path.empty() ? 0 : faultsUpTo(path.back())});
    };
    for (std::uint32_t first = 0; first < elements_.size(); ++first) {
      for (enter(first); !path.empty();) {
        Visit& visit = path.back();
        std::vector<std::uint32_t>& models = pedigree_.entries[visit.heir].models;
        if (visit.next == models.size()) {
          std::erase(models, none);
          pedigree_.order.push_back(visit.heir);
          placeOnPath[visit.heir] = none;
          path.pop_back();
        } else if (std::uint32_t& model = models[visit.next++]; placeOnPath[model] == none) {
          enter(model);
        } else {
          reportCycle(std::span(path).subspan(placeOnPath[model]));
          pedigree_.entries[visit.heir].faulty = true;
          model = none;
        }
      }
    }
  }

  std::size_t faultsUpTo(const Visit& visit) const {
    return visit.faults + (pedigree_.entries[visit.heir].faulty ? 1 : 0);
  }

  void reportCycle(std::span<const Visit> cycle) {
    // It may be the work of a guess at a misspelt name.
    if (faultsUpTo(cycle.back()) > cycle.front().faults) return;
    std::string list;
    for (const Visit& visit : cycle.first(std::min(cycle.size(), longestCycleListed))) {
      list += inQuotes(nameOf(visit.heir)) + (list.empty() ? " is like " : ", which is like ");
    }
    if (cycle.size() > longestCycleListed) {
      list += fmt::format("{} more, the last of which is like ", cycle.size() - longestCycleListed);
    }
    reporter_.error(elements_[cycle.front().heir], "'like' goes round in a cycle: {}{}", list,
                    inQuotes(nameOf(cycle.front().heir)));
  }

  std::span<const Element> elements_;
  Index byName_;
  bool hasTraits_;
  Pedigree pedigree_;
  Reporter& reporter_;
};

}  // namespace

Pedigree findModels(const Element& list, Reporter& reporter) { return ModelFinder(list, reporter).find(); }

std::set<std::string_view> modelsIn(const Document& document, std::string_view list) {
  const auto elements = childrenOf(asWritten(document, list));
  const Index byName = indexByName(elements);
  std::set<std::string_view> names;
  for (const Element& heir : elements) {
    for (const std::string_view name : namesInLike(heir, byName)) names.insert(name);
  }
  return names;
}

std::vector<const Element*> traitsOf(const Document& document) {
  const Element* objects = asWritten(document, "objects");
  return objects == nullptr ? std::vector<const Element*>() : childrenNamed(*objects, "trait");
}

std::string explainTrait(const Document& document, std::string_view name) {
  const auto isIt = [&](const Element* trait) { return attributeOf(*trait, "name") == name; };
  if (std::ranges::none_of(traitsOf(document), isIt)) return "";
  return fmt::format("{} is a trait, which makes no object; name an object or a group that is like it",
                     inQuotes(name));
}

}  // namespace xge
