#include "language/likeness.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/likeness_merge.hpp"
#include "language/wording.hpp"

namespace xge {
namespace {

using definition::Slot;
using definition::Type;

constexpr std::size_t longestCycleListed = 12;

bool hasLike(const Element& element) { return element.attribute("like") != nullptr; }

/// What the heirs of a game have taken, a model counting in full for each of its heirs.
struct Taken {
  std::size_t tags = 0;
  std::size_t bytes = 0;

  void add(const Element& element) {
    ++tags;
    bytes += element.text.size();
    for (const Attribute& attribute : element.attributes) {
      bytes += attribute.name.size() + attribute.value.size();
    }
    for (const Element& child : element.children) add(child);
  }
  bool withinLimits() const { return tags <= limits::inheritedTags && bytes <= limits::inheritedBytes; }
};

/// The tags of each required slot that is not filled, such as "<x>".
std::vector<std::string> lacksOf(const Element& element, const Type& type, bool onlyInherited,
                                 bool hasMaps = false) {
  std::vector<std::string> lacks;
  for (const Slot& slot : type.slots) {
    if (slot.least == 0 || (onlyInherited && !slot.inherited) || (hasMaps && slot.placed)) continue;
    std::vector<std::string_view> tags;
    for (const definition::Child& choice : slot.choices) tags.push_back(choice.tag);
    const auto fills = [&](const Element& child) {
      return std::ranges::find(tags, child.name) != tags.end();
    };
    if (std::ranges::none_of(element.children, fills)) lacks.push_back(eitherOf(tags, "<", ">"));
  }
  return lacks;
}

/// The objects and groups of a game, or its states.
class Lineage {
public:
  Lineage(Element& list, Taken& taken, Reporter& reporter)
      : elements_(list.children),
        listType_(*typeOfChild(&definition::game(), list.name)),
        links_(elements_.size()),
        hasMaps_(list.child("map") != nullptr),
        taken_(taken),
        reporter_(reporter) {}

  /// Gives whether the game is still within the limits.
  bool writeOut() {
    findModels();
    // A chain can be as long as the game, so it is followed with a list, not by recursion.
    std::vector<std::uint32_t> chain;
    for (std::uint32_t first = 0; first < links_.size(); ++first) {
      std::uint32_t next = first;
      for (; next != none && !links_[next].met; next = links_[next].model) {
        links_[next].met = true;
        chain.push_back(next);
      }
      if (const auto again = std::ranges::find(chain, next); again != chain.end()) {
        breakCycle({again, chain.end()});
      }
      for (; !chain.empty(); chain.pop_back()) {
        if (!writeOut(chain.back())) return false;
      }
    }
    return true;
  }

private:
  struct Link {
    std::uint32_t model = none;
    bool met = false;
    bool faulty = false;  ///< A `like` in its chain has been reported, so what it lacks goes unsaid.
  };

  std::string_view nameOf(std::uint32_t index) const { return attributeOf(elements_[index], "name"); }

  void findModels() {
    std::unordered_map<std::string_view, std::uint32_t> byName;
    for (std::uint32_t index = 0; index < links_.size(); ++index) {
      if (!nameOf(index).empty()) byName.emplace(nameOf(index), index);
    }
    for (std::uint32_t index = 0; index < links_.size(); ++index) {
      if (!hasLike(elements_[index])) continue;
      auto found = byName.find(attributeOf(elements_[index], "like"));
      links_[index].faulty = found == byName.end();
      // Going on with the name that was probably meant saves a run of errors about what is missing.
      if (found == byName.end()) found = byName.find(reportUnknownModel(index));
      if (found != byName.end()) links_[index].model = found->second;
    }
  }

  /// Gives the nearest name, or nothing.
  std::string reportUnknownModel(std::uint32_t heir) {
    const Element& element = elements_[heir];
    const std::string_view name = attributeOf(element, "like");
    NearestName nearest(name);
    if (reporter_.maySuggestAmong(links_.size())) {
      for (std::uint32_t index = 0; index < links_.size(); ++index) {
        if (index != heir) nearest.offer(nameOf(index));
      }
    }
    reporter_.error(element, "there is no {} named {} for this to be like{}",
                    isOneOf(element.name, {"state", "map"}) ? element.name : "object or group",
                    inQuotes(name), nearest.suggestion());
    return nearest.best();
  }

  void breakCycle(std::span<const std::uint32_t> cycle) {
    if (std::ranges::none_of(cycle, [&](std::uint32_t index) { return links_[index].faulty; })) {
      std::string list;
      for (const std::uint32_t index : cycle.first(std::min(cycle.size(), longestCycleListed))) {
        list += inQuotes(nameOf(index)) + (list.empty() ? " is like " : ", which is like ");
      }
      if (cycle.size() > longestCycleListed) {
        list += fmt::format("{} more, the last of which is like ", cycle.size() - longestCycleListed);
      }
      reporter_.error(elements_[cycle.front()], "'like' goes round in a cycle: {}{}", list,
                      inQuotes(nameOf(cycle.front())));
    }
    links_[cycle.back()] = {.met = true, .faulty = true};
  }

  bool writeOut(std::uint32_t index) {
    Element& heir = elements_[index];
    Link& link = links_[index];
    std::erase_if(heir.attributes, [](const Attribute& each) { return each.name == "like"; });
    if (link.model == none) return true;
    const Element& model = elements_[link.model];
    if ((heir.name == "map") != (model.name == "map")) {
      reporter_.error(heir, "only a map can be like a map, so {} {} cannot be like {} {}", heir.name,
                      inQuotes(nameOf(index)), model.name, inQuotes(nameOf(link.model)));
      link.faulty = true;
      return true;
    }
    taken_.add(model);
    if (!taken_.withinLimits()) {
      reporter_.error(
          heir, "with this one, the game's 'like's copy more than the limit of {} tags or {} MiB of text",
          limits::inheritedTags, limits::inheritedBytes >> 20U);
      return false;
    }
    const Type& type = *typeOfChild(&listType_, heir.name);
    inherit(heir, model, type);
    link.faulty |= links_[link.model].faulty;
    if (!link.faulty) checkComplete(heir, model, type);
    return true;
  }

  /// Reports what `checkStructure` let the heir leave out and the model did not give. What the model itself
  /// must have has been reported there.
  void checkComplete(const Element& heir, const Element& model, const Type& type) {
    const auto report = [&](const Element& place, const std::string& what) {
      reporter_.error(place, "{} {} needs {}, and gets none from {} {}", heir.name,
                      inQuotes(attributeOf(heir, "name")), what, model.name,
                      inQuotes(attributeOf(model, "name")));
    };
    if (heir.name != model.name) {
      for (const std::string& lack : lacksOf(heir, type, true, hasMaps_)) report(heir, lack);
    }
    for (const Element& child : heir.children) {
      const Type* childType = typeOfChild(&type, child.name);
      if (childType == nullptr || !mergesWithin(child.name)) continue;
      const Element* models = model.child(child.name);
      const bool isModels = models != nullptr && models->offset == child.offset;
      // A group's <position> may be partial, and an object's may not.
      const bool askedLessOfIt =
          isModels && childType != typeOfChild(typeOfChild(&listType_, model.name), child.name);
      if (models != nullptr && !askedLessOfIt) continue;
      for (const std::string& lack : lacksOf(child, *childType, !isModels)) {
        report(isModels ? heir : child, fmt::format("{} in its <{}>", lack, child.name));
      }
    }
  }

  std::vector<Element>& elements_;
  const Type& listType_;
  std::vector<Link> links_;
  bool hasMaps_;
  Taken& taken_;
  Reporter& reporter_;
};

}  // namespace

void applyLikeness(Document& document, Reporter& reporter) {
  Taken taken;
  for (Element& list : document.root.children) {
    if ((list.name != "objects" && list.name != "states") || std::ranges::none_of(list.children, hasLike)) {
      continue;
    }
    if (!document.written) document.written = document.root;
    if (!Lineage(list, taken, reporter).writeOut()) return document.root.children.clear();
  }
}

}  // namespace xge
