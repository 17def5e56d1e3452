#include "studio/rule_book.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "language/cast.hpp"
#include "sim/model.hpp"

namespace xge {
namespace {

std::string onOneLine(std::string_view text) {
  std::string line;
  for (const char letter : text) {
    const bool isBlank = letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
    if (!isBlank || !line.ends_with(' ')) line += isBlank ? ' ' : letter;
  }
  return line;
}

std::string headingOf(const std::vector<const Element*>& path) {
  const Element& rule = *path.back();
  std::vector<std::string_view> owners;
  for (const Element* element : path) {
    if (element != &rule && element->attribute("name") != nullptr) {
      owners.push_back(attributeOf(*element, "name"));
    }
  }
  std::string title = fmt::format("{}: <{}", fmt::join(owners, " > "), rule.name);
  for (const Attribute& attribute : rule.attributes) {
    title += fmt::format(" {}=\"{}\"", attribute.name, attribute.value);
  }
  return onOneLine(title + '>');
}

std::string termsOf(const Element& rule) {
  std::string title;
  for (const Element& child : rule.children) {
    if (isOneOf(child.name, {"every", "after", "when", "atleast", "atmost", "remaining"})) {
      title += fmt::format(" {} {}", child.name, child.text);
    }
  }
  return onOneLine(title);
}

}  // namespace

SourcePlace placeAt(const Model& model, std::uint32_t offset) {
  Diagnostic there = model.cast->document->source.diagnose(Severity::warning, offset, {});
  return {std::move(there.file), there.line, there.column};
}

RuleBook::RuleBook(const Model& model) : ruleOfList_(model.listOffsets.size()) {
  std::map<std::uint32_t, std::vector<std::uint32_t>> listsAt;
  for (std::uint32_t list = 1; list < model.listOffsets.size(); ++list) {
    listsAt[model.listOffsets[list]].push_back(list);
  }
  std::unordered_map<std::string, int> namesakes;
  std::unordered_map<std::string, int> siblings;
  for (auto& [offset, lists] : listsAt) {
    for (const std::uint32_t list : lists) ruleOfList_[list] = static_cast<std::uint32_t>(rules_.size());
    const std::vector<const Element*> path = pathTo(*model.cast->document, offset);
    const std::string heading = headingOf(path);
    std::string title = heading + termsOf(*path.back());
    if (const int count = ++namesakes[title]; count > 1) title += fmt::format(" #{}", count);
    rules_.push_back(
        {std::move(title), fmt::format("{} {}", heading, ++siblings[heading]), offset, std::move(lists)});
  }
}

const RuleBook::Rule* RuleBook::titled(const std::string& title) const {
  const auto found = std::ranges::find(rules_, title, &Rule::title);
  return found == rules_.end() ? nullptr : &*found;
}

const RuleBook::Rule* RuleBook::successorOf(const Rule& earlier) const {
  if (const Rule* same = titled(earlier.title)) return same;
  const auto found = std::ranges::find(rules_, earlier.slot, &Rule::slot);
  return found == rules_.end() ? nullptr : &*found;
}

}  // namespace xge
