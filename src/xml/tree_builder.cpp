#include "xml/tree_builder.hpp"

#include <utility>

#include "base/accents.hpp"
#include "base/spelling.hpp"
#include "xml/xml_characters.hpp"

namespace xge {

void TreeBuilder::open(std::string name) {
  if (opened_ == places_.size()) throw Error("it found a tag where there is none");
  const Outline::Place& place = places_[opened_++];
  Element& element = open_.empty() ? root_ : open_.back()->children.emplace_back();
  element.name = std::move(name);
  element.offset = place.offset;
  element.children.reserve(place.childCount);
  open_.push_back(&element);
}

void TreeBuilder::addAttribute(std::string name, std::string value) {
  joinAccents(value);
  open_.back()->attributes.push_back({std::move(name), std::move(value)});
}

void TreeBuilder::addText(std::string_view text) {
  if (open_.empty()) return;
  std::string& joined = open_.back()->text;
  // Trimming the front as it arrives means that indentation is never stored.
  while (joined.empty() && !text.empty() && isXmlSpace(text.front())) text.remove_prefix(1);
  joined += text;
}

void TreeBuilder::close() {
  std::string& text = open_.back()->text;
  text.resize(trimmed(text).size());
  joinAccents(text);
  open_.pop_back();
}

}  // namespace xge
