#include "language/likeness/likeness.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/cast.hpp"
#include "language/likeness/likeness_merge.hpp"
#include "language/likeness/models.hpp"
#include "language/wording.hpp"

namespace xge {
namespace {

using definition::Slot;
using definition::Type;

bool isTrait(const Element& element) { return element.name == "trait"; }
bool needsWritingOut(const Element& element) {
  return isTrait(element) || element.attribute("like") != nullptr;
}

/// Such as "object 'ball'".
std::string titleOf(const Element& element) {
  return fmt::format("{} {}", element.name, inQuotes(attributeOf(element, "name")));
}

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
  /// Each further model is merged with the lists of those before it, which are gone through again.
  void addAgain(const Element& element) {
    for (const Element& list : element.children) {
      tags += 1 + (mergesWithin(list.name) ? list.children.size() : 0);
    }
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

/// `Cast` checks the other names, but never meets a trait.
void checkTraitNames(const Element& list, Reporter& reporter) {
  if (std::ranges::none_of(list.children, isTrait)) return;
  FlatMap<std::string_view, const Element*> named;
  const auto add = [&](const Element& element) {
    const std::string_view name = attributeOf(element, "name");
    const auto [earlier, isNew] = named.emplace(name, &element);
    if (isNew || name.empty() || (!isTrait(element) && !isTrait(*earlier->second))) return;
    reporter.error(element, "the name {} is taken by the <{}> on line {}", inQuotes(name),
                   earlier->second->name, reporter.lineOf(*earlier->second));
  };
  for (const Element& element : list.children) {
    add(element);
    for (const Element* member : childrenNamed(element, "member")) add(*member);
  }
}

/// The children of a game's `<objects>`, or its states.
class Lineage {
public:
  Lineage(Element& list, Taken& taken, Reporter& reporter)
      : elements_(list.children),
        listType_(*typeOfChild(&definition::game(), list.name)),
        pedigree_(findModels(list, reporter)),
        hasMaps_(list.child("map") != nullptr),
        taken_(taken),
        reporter_(reporter) {}

  /// Gives whether the game is still within the limits.
  bool writeOut() {
    return std::ranges::all_of(pedigree_.order, [&](std::uint32_t index) { return writeOut(index); });
  }

private:
  using Met = std::unordered_set<std::uint32_t>;

  const Type* typeOf(const Element& element) const { return typeOfChild(&listType_, element.name); }

  bool writeOut(std::uint32_t index) {
    Element& heir = elements_[index];
    Pedigree::Entry& entry = pedigree_.entries[index];
    std::erase_if(heir.attributes, [](const Attribute& each) { return each.name == "like"; });
    entry.faulty |=
        std::erase_if(entry.models, [&](std::uint32_t model) { return refuses(heir, elements_[model]); }) > 0;
    if (entry.models.empty()) return true;
    std::optional<Element> models = combineModels(index);
    if (!models) {
      reporter_.error(
          heir, "with this one, the game's 'like's copy more than the limit of {} tags or {} MiB of text",
          limits::inheritedTags, limits::inheritedBytes >> 20U);
      return false;
    }
    const Element& own = ownContents_.emplace(index, heir).first->second;
    inherit(heir, std::move(*models), *typeOf(heir));
    for (const std::uint32_t model : entry.models) entry.faulty |= pedigree_.entries[model].faulty;
    if (!entry.faulty && !isTrait(heir)) checkComplete(index, own);
    if (!entry.isModel) ownContents_.erase(index);
    return true;
  }

  bool refuses(const Element& heir, const Element& model) {
    if (isTrait(model) || (heir.name == "map") == (model.name == "map")) return false;
    reporter_.error(heir, "only a map can be like a map, so {} cannot be like {}", titleOf(heir),
                    titleOf(model));
    return true;
  }

  /// All that the heir's models give it, as one element; or nothing, past the limits.
  std::optional<Element> combineModels(std::uint32_t index) {
    const Element& heir = elements_[index];
    const std::vector<std::uint32_t>& models = pedigree_.entries[index].models;
    std::optional<Element> combined;
    Met met;
    const auto add = [&](const Element& content, const Element& model, bool withMembers) {
      taken_.add(content);
      if (combined) taken_.addAgain(*combined);
      if (!taken_.withinLimits()) return false;
      Element layer = content;
      layer.name = heir.name;
      if (!withMembers) std::erase_if(layer.children, isMembership);
      for (const std::string& stray : dropStrays(layer, typeOf(content), typeOf(heir))) {
        reporter_.error(heir, "{} gets {} from {}, but no <{}> can have that", titleOf(heir), stray,
                        titleOf(model), heir.name);
        pedigree_.entries[index].faulty = true;
      }
      if (combined) inherit(layer, std::move(*combined), *typeOf(heir));
      combined = std::move(layer);
      return true;
    };
    for (const std::uint32_t each : models) {
      const Element& model = elements_[each];
      const bool withMembers = heir.name == "group" && model.name == "group";
      const auto sources = models.size() == 1 ? models : sourcesOf(each, met);
      // The first model is written out already. Of a later one, only what is new here may be taken.
      if (!combined) {
        if (!add(model, model, withMembers)) return std::nullopt;
        continue;
      }
      for (const std::uint32_t source : sources) {
        const auto own = ownContents_.find(source);
        if (!add(own == ownContents_.end() ? elements_[source] : own->second, model, withMembers)) {
          return std::nullopt;
        }
      }
    }
    return combined;
  }

  /// The model and all that it is like, each after its own models, but for those met before.
  std::vector<std::uint32_t> sourcesOf(std::uint32_t model, Met& met) {
    std::vector<std::uint32_t> sources;
    std::vector<std::pair<std::uint32_t, std::size_t>> path;
    const auto enter = [&](std::uint32_t index) {
      ++taken_.tags;
      if (met.insert(index).second) path.emplace_back(index, 0);
    };
    for (enter(model); !path.empty();) {
      auto& [index, next] = path.back();
      if (const auto& models = pedigree_.entries[index].models; next < models.size()) {
        enter(models[next++]);
      } else {
        sources.push_back(index);
        path.pop_back();
      }
    }
    return sources;
  }

  /// Reports what `checkStructure` let the heir leave out and no model gave. What a model itself must have
  /// has been reported at the model.
  void checkComplete(std::uint32_t index, const Element& own) {
    const Element& heir = elements_[index];
    const std::vector<std::uint32_t>& models = pedigree_.entries[index].models;
    const auto report = [&](const Element& place, const std::string& lack, std::string_view list) {
      std::vector<std::string> titles;
      for (const std::uint32_t model : models) {
        if (wasAskedFor(elements_[model], lack, list)) return;
        titles.push_back(titleOf(elements_[model]));
      }
      reporter_.error(place, "{} needs {}{}, and gets none from {}", titleOf(heir), lack,
                      list.empty() ? "" : fmt::format(" in its <{}>", list), listOf(titles, "or"));
    };
    for (const std::string& lack : lacksOf(heir, *typeOf(heir), true, hasMaps_)) report(heir, lack, "");
    for (const Element& child : heir.children) {
      const Type* childType = typeOfChild(typeOf(heir), child.name);
      if (childType == nullptr || !mergesWithin(child.name)) continue;
      const bool isOwn = own.child(child.name) != nullptr;
      for (const std::string& lack : lacksOf(child, *childType, isOwn)) {
        report(isOwn ? child : heir, lack, child.name);
      }
    }
  }

  /// Whether the model, or that list of it, has the same lack and may not.
  bool wasAskedFor(const Element& model, const std::string& lack, std::string_view list) const {
    const Element* element = list.empty() ? &model : model.child(list);
    const Type* type = list.empty() ? typeOf(model) : typeOfChild(typeOf(model), list);
    if (isTrait(model) || element == nullptr || type == nullptr) return false;
    const std::vector<std::string> lacks = lacksOf(*element, *type, false);
    return std::ranges::find(lacks, lack) != lacks.end();
  }

  std::vector<Element>& elements_;
  const Type& listType_;
  Pedigree pedigree_;
  /// As they were written, the models that have since taken from their own.
  std::unordered_map<std::uint32_t, Element> ownContents_;
  bool hasMaps_;
  Taken& taken_;
  Reporter& reporter_;
};

}  // namespace

void applyLikeness(Document& document, Reporter& reporter) {
  Taken taken;
  for (Element& list : document.root.children) {
    if (!isOneOf(list.name, {"objects", "states"}) || std::ranges::none_of(list.children, needsWritingOut)) {
      continue;
    }
    if (!document.written) document.written = document.root;
    checkTraitNames(list, reporter);
    if (!Lineage(list, taken, reporter).writeOut()) return document.root.children.clear();
    std::erase_if(list.children, isTrait);
  }
}

}  // namespace xge
