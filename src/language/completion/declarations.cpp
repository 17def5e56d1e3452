#include "language/completion/declarations.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "language/cast.hpp"
#include "language/wording.hpp"

namespace xge::completion {

bool isOwner(std::string_view tag) {
  return isOneOf(tag, {"object", "group", "trait", "seat", "mind", "map"});
}

Declarations::Declarations(std::string_view text, std::span<const std::string_view> otherFiles) {
  read(text, std::nullopt);
  for (std::size_t index = 0; index < otherFiles.size(); ++index) read(otherFiles[index], index);
}

void Declarations::read(std::string_view text, std::optional<std::size_t> otherFile) {
  std::string_view owner;
  forEachTag(text, 0, [&](const Tag& tag) {
    const bool owns = isOwner(tag.name);
    if (owns || tag.name == "objects") owner = {};
    if (tag.attributes.empty()) return true;
    const std::string_view name = tag[tag.name == "tile" ? "char" : "name"];
    const TextPlace place{otherFile, tag.start};
    if (!name.empty()) all_.push_back({tag.name, name, owner, tag["like"], place});
    if ((owns || tag.name == "tile") && !tag["class"].empty()) {
      all_.push_back({.tag = "class", .name = tag["class"], .place = place});
    }
    // One that has no name yet still keeps its variables from passing for globals.
    if (owns && tag.form != Tag::Form::empty) owner = name.empty() ? tag.name : name;
    return true;
  });
}

const Declaration* Declarations::findObject(std::string_view name) const {
  const auto found = std::ranges::find_if(all_, [&](const Declaration& each) {
    return each.name == name && (isOwner(each.tag) || each.tag == "member");
  });
  return found == all_.end() ? nullptr : &*found;
}

std::set<std::string_view> Declarations::lineageOf(std::string_view name) const {
  std::set<std::string_view> lineage;
  for (std::vector waiting{name}; !waiting.empty() && lineage.size() < limits::nesting;) {
    const Declaration* found = findObject(waiting.back());
    waiting.pop_back();
    if (found == nullptr || !lineage.insert(found->name).second) continue;
    if (!found->owner.empty()) waiting.push_back(found->owner);
    for (const std::string_view model : partedBySpaces(found->like)) waiting.push_back(model);
  }
  return lineage;
}

}  // namespace xge::completion
