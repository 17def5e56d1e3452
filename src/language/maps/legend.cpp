#include "language/maps/legend.hpp"

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "base/utf8.hpp"
#include "language/cast.hpp"

namespace xge {

Legend::Legend(const Element& map, MapContent& content, Reporter& reporter) : reporter_(reporter) {
  for (const Element& element : childrenOf(map.child("legend"))) add(element, content);
  if (const Element* maze = map.child("maze")) undug_ = add(*maze, content);
  for (const char32_t blank : {U'.', U' ', U'\u00A0'}) entries_.try_emplace(blank);
  for (auto& [character, entry] : entries_) {
    if (entry.place != nullptr) entry.kind = kindNamedBy(*entry.place, "on");
    if (character < plain_.size()) plain_[character] = &entry;
  }
}

std::uint16_t Legend::add(const Element& element, MapContent& content) {
  Entry entry{.source = &element};
  if (element.name == "place") {
    entry.place = &element;
  } else if (content.tiles.size() == limits::tileKinds) {
    reporter_.error(element, "this is past the limit of {} kinds of tile", limits::tileKinds);
  } else {
    content.tiles.push_back(element.name == "tile" ? element
                                                   : Element{.name = "tile", .offset = element.offset});
    entry.kind = static_cast<std::uint16_t>(content.tiles.size());
  }
  const auto character = characterOf(element, "char");
  if (!character) return entry.kind;
  if (const auto [earlier, isNew] = entries_.emplace(*character, entry); !isNew) {
    reporter_.error(element, "the legend has {} already, on line {}", inQuotes(attributeOf(element, "char")),
                    reporter_.lineOf(*earlier->second.source));
  }
  return entry.kind;
}

std::uint16_t Legend::kindNamedBy(const Element& element, std::string_view attribute) const {
  const auto character = characterOf(element, attribute);
  if (!character) return 0;
  const auto found = entries_.find(*character);
  if (found != entries_.end() && found->second.place == nullptr) return found->second.kind;
  reporter_.error(element, "'{}' names a tile, and the legend has no <tile> for {}", attribute,
                  inQuotes(attributeOf(element, attribute)));
  return 0;
}

std::optional<char32_t> Legend::characterOf(const Element& element, std::string_view attribute) const {
  std::string_view text = attributeOf(element, attribute);
  if (text.empty()) return std::nullopt;
  const char32_t first = takeCharacter(text).code;
  if (text.empty()) return first;
  reporter_.error(element, "'{}' must be one character, but {} is {}", attribute,
                  inQuotes(attributeOf(element, attribute)), 1 + countCharacters(text));
  return std::nullopt;
}

}  // namespace xge
