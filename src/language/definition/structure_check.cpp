#include "language/definition/structure_check.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "base/utf8.hpp"
#include "language/colors.hpp"
#include "language/decimal_comma.hpp"
#include "language/definition/definition.hpp"
#include "language/wording.hpp"

namespace xge {
namespace {

using definition::Child;
using definition::Content;
using definition::Slot;
using definition::Type;

constexpr std::size_t mostSlots = 32;

struct Place {
  std::size_t slot = 0;
  const Child* child = nullptr;
};

Place placeOf(const Type& type, std::string_view tag) {
  for (std::size_t slot = 0; slot < type.slots.size(); ++slot) {
    for (const Child& child : type.slots[slot].choices) {
      const bool mayBeIt = child.tag.size() == tag.size() && child.tag.front() == tag.front();
      if (mayBeIt && child.tag == tag) return {slot, &child};
    }
  }
  return {};
}

std::vector<std::string_view> tagsOf(std::span<const Slot> slots) {
  std::vector<std::string_view> tags;
  for (const Slot& slot : slots) {
    for (const Child& child : slot.choices) tags.push_back(child.tag);
  }
  return tags;
}

std::string nearest(std::string_view word, const std::vector<std::string_view>& words) {
  NearestName finder(word);
  for (const std::string_view each : words) finder.offer(each);
  return finder.best();
}

/// The elements that may hold a tag, or nothing if the language has no such tag.
std::string homesOf(std::string_view tag) {
  if (tag == "random") return "a value, such as <x>";
  for (const auto& command : definition::commands()) {
    if (command.type.name == tag) return definition::describePlaces(command.places);
  }
  static const std::vector<const Type*> types = definition::allTypes();
  std::vector<std::string_view> homes;
  for (const Type* parent : types) {
    for (const Slot& slot : parent->slots) {
      for (const Child& child : slot.choices) {
        const bool holdsIt = placeOf(*child.type, tag).child != nullptr;
        if (holdsIt && std::ranges::find(homes, child.tag) == homes.end()) homes.push_back(child.tag);
      }
    }
  }
  if (placeOf(definition::game(), tag).child != nullptr) homes.emplace_back("game");
  return eitherOf(homes, "<", ">");
}

class Checker {
public:
  Checker(Reporter& reporter, bool hasMaps) : reporter_(reporter), hasMaps_(hasMaps) {}

  RareTags checkRoot(Element& root, const Type& type) {
    check(root, type);
    return met_;
  }

private:
  void check(Element& element, const Type& type) {
    met_.inks |= element.name == "inks";
    met_.templates |= element.name == "template";
    met_.randoms |= element.name == "random";
    const bool strayAttribute = checkAttributes(element, type);
    if (type.content <= Content::elements) return checkChildren(element, type, strayAttribute);
    if (type.content <= Content::optionalValue) return checkValue(element, type);
    for (const Element& child : element.children) {
      reporter_.error(child, "<{}> holds only text, so <{}> cannot stand in it", element.name, child.name);
    }
    if (element.children.empty()) checkText(element, type);
    element.children.clear();
  }

  /// Gives the word, corrected if need be; or nothing.
  std::string checkWord(const Element& element, std::string_view what, std::string_view text,
                        const std::vector<std::string_view>& words) {
    if (std::ranges::find(words, trimmed(text)) != words.end()) return std::string(trimmed(text));
    std::string meant = nearest(text, words);
    if (meant.empty()) {
      reporter_.error(element, "{} must be {}, not {}", what, eitherOf(words, "'", "'"), inQuotes(text));
    } else {
      reporter_.error(element, "{} cannot be {}; did you mean '{}'?", what, inQuotes(text), meant);
    }
    return meant;
  }

  void reportUnknown(const Element& element, const Type& type, Attribute& attribute) {
    std::vector<std::string_view> names;
    for (const auto& known : type.attributes) names.push_back(known.name);
    const std::string meant = nearest(attribute.name, names);
    std::string advice = names.empty() ? "it takes none" : "it takes " + eitherOf(names, "'", "'");
    if (!meant.empty()) advice = fmt::format("did you mean '{}'?", meant);
    if (placeOf(type, attribute.name).child != nullptr) {
      advice = fmt::format("write it inside, as <{0}>...</{0}>", attribute.name);
    }
    reporter_.error(element, "<{}> has no attribute {}; {}", element.name, inQuotes(attribute.name), advice);
    attribute.name = element.attribute(meant) == nullptr ? meant : "";
  }

  /// Dumps and saves repeat a name for each member.
  void checkLengthOfName(const Element& element) {
    const std::string* name = element.attribute("name");
    if (name == nullptr || element.name == "window" || countCharacters(*name) <= limits::nameCharacters) {
      return;
    }
    reporter_.error(element, "this name is longer than the limit of {} characters", limits::nameCharacters);
  }

  /// Gives whether some attribute had to be dropped. What is missing is then probably that one, and goes
  /// unsaid.
  bool checkAttributes(Element& element, const Type& type) {
    if (element.attributes.empty() &&
        std::ranges::none_of(type.attributes, &definition::Attribute::required)) {
      return false;
    }
    const bool isRoot = &type == &definition::game() || &type == &definition::part();
    for (Attribute& attribute : element.attributes) {
      const bool isXmlOwn = attribute.name.starts_with("xmlns") || attribute.name.starts_with("xml:") ||
                            (isRoot && attribute.name.find(':') != std::string::npos);
      const auto known = std::ranges::find(type.attributes, attribute.name, &definition::Attribute::name);
      if (!isXmlOwn && known == type.attributes.end()) reportUnknown(element, type, attribute);
    }
    const bool stray =
        std::ranges::any_of(element.attributes, [](const Attribute& each) { return each.name.empty(); });
    checkLengthOfName(element);
    for (const auto& known : type.attributes) {
      const auto found = std::ranges::find(element.attributes, known.name, &Attribute::name);
      if (found == element.attributes.end()) {
        if (known.required && !stray) {
          reporter_.error(element, "<{}> needs the attribute '{}'", element.name, known.name);
        }
        continue;
      }
      if (const std::string_view bare = trimmed(found->value); bare != found->value) {
        found->value = std::string(bare);
      }
      if (!known.words.empty()) {
        if (std::ranges::find(known.words, found->value) != known.words.end()) continue;
        found->value = checkWord(element, fmt::format("'{}'", known.name), found->value, known.words);
      } else if (found->value.empty()) {
        if (known.required) {
          reporter_.error(element, "the attribute '{}' of <{}> is empty", known.name, element.name);
        }
        element.attributes.erase(found);
      }
    }
    return stray;
  }

  void checkText(Element& element, const Type& type) {
    if (type.content == Content::word) {
      element.text = checkWord(element, fmt::format("<{}>", element.name), element.text, type.words);
    } else if (type.content == Content::boolean && element.text != "1" && element.text != "0") {
      if (element.text == "true" || element.text == "false") return;
      element.text = checkWord(element, fmt::format("<{}>", element.name), element.text, {"true", "false"});
    } else if (type.content == Content::whole) {
      const auto number = parseInt(element.text);
      if (number && *number >= type.least && *number <= type.most) return;
      reporter_.error(element, "<{}> must be a plain whole number from {} to {}, not {}{}", element.name,
                      type.least, type.most, inQuotes(element.text), commaAdvice(element.text));
      element.text.clear();
    } else if (type.content == Content::color && !parseColor(element.text)) {
      warnOfColor(element);
    }
  }

  void warnOfColor(const Element& element) {
    constexpr std::string_view prefix = "color.";
    std::vector<std::string_view> names;
    for (const NamedColor& named : namedColors()) names.push_back(named.name.substr(prefix.size()));
    const std::string meant = nearest(element.text.substr(element.text.find('.') + 1), names);
    reporter_.warning(element, "{} is no colour, so it is transparent; {}", inQuotes(element.text),
                      meant.empty() ? "write a name such as 'color.red', or #rrggbb"
                                    : fmt::format("did you mean '{}{}'?", prefix, meant));
  }

  void checkValue(Element& element, const Type& type) {
    if (element.children.empty()) {
      if (element.text.empty() && type.content == Content::value) {
        reporter_.error(element, "<{}> is empty; it needs a number, an expression or a <random>",
                        element.name);
      }
      return;
    }
    Element& child = element.children.front();
    if (element.children.size() > 1) {
      reporter_.error(element, "<{}> holds {} tags, but a value is one expression or one <random>",
                      element.name, element.children.size());
    } else if (child.name != "random") {
      reporter_.error(child, "<{}> holds a value, so <{}> cannot stand in it{}", element.name, child.name,
                      suggest(child.name, std::array{"random"}));
    } else {
      check(child, definition::random());
      if (element.text.empty()) return;
      reporter_.error(element, "<{}> holds both text and a <random>; work the text into its min and max",
                      element.name);
    }
    element.children.clear();
    element.text.clear();
  }

  /// Corrects the child's tag, or empties it.
  void reportStranger(const Element& parent, const Type& type, Element& child) {
    const auto [known, isNew] = homes_.try_emplace(child.name);
    if (isNew) known->second = homesOf(child.name);
    const std::string& homes = known->second;
    auto tags = tagsOf(type.slots);
    const bool atEdge = parent.attribute("edge") != nullptr;
    std::erase_if(tags, [&](std::string_view tag) {
      return atEdge && (tag == "slower" || tag == "faster" || tag == "carry");
    });
    const std::string meant = homes.empty() ? nearest(child.name, tags) : "";
    const bool amongCommands = !type.slots.empty() && definition::isCommandSlot(type.slots.back());
    if (child.name == "include" && &type == &definition::part()) {
      reporter_.error(child, "a part cannot include another; move this <include> to the game");
    } else if (!homes.empty()) {
      reporter_.error(child, "<{}> cannot stand in <{}>; it belongs in {}", child.name, parent.name, homes);
    } else if (!meant.empty()) {
      reporter_.error(child, "unknown {} <{}>; did you mean <{}>?", amongCommands ? "command" : "tag",
                      child.name, meant);
    } else {
      reporter_.error(child, "unknown {} <{}>; <{}> takes {}", amongCommands ? "command" : "tag", child.name,
                      parent.name, tags.empty() ? "no tags" : eitherOf(tags, "<", ">"));
    }
    child.name = meant;
  }

  void checkChildren(Element& element, const Type& type, bool strayAttribute) {
    if (!element.text.empty()) {
      reporter_.error(
          element, "the text {} cannot stand in <{}>, which holds {}", inQuotes(element.text), element.name,
          type.slots.empty() ? "nothing"
                             : fmt::format("only tags, such as <{}>", type.slots.back().choices.front().tag));
    }
    if (element.attribute("name") != nullptr) {
      inherits_ = element.attribute("like") != nullptr || element.name == "trait";
    }
    if (element.name == "objects") hasMaps_ = hasMaps_ || element.child("map") != nullptr;
    const bool inherits = inherits_;
    std::array<int, mostSlots> counts{};
    std::array<const Child*, mostSlots> chosen{};
    Place latest;
    for (Element& child : element.children) {
      Place place = placeOf(type, child.name);
      if (place.child == nullptr) {
        reportStranger(element, type, child);
        place = placeOf(type, child.name);
      }
      if (place.child == nullptr) continue;
      const bool continues = place.child->repeats && chosen.at(place.slot) == place.child;
      if (!continues && ++counts.at(place.slot) > type.slots[place.slot].most) {
        reportSurplus(element, child, *chosen[place.slot]);
        child.name.clear();
        continue;
      }
      if (place.slot < latest.slot) {
        reporter_.error(child, "<{}> must come before <{}> in <{}>", child.name, latest.child->tag,
                        element.name);
      }
      chosen[place.slot] = place.child;
      latest = place;
      check(child, *place.child->type);
      inherits_ = inherits;
    }
    const bool droppedOne =
        std::erase_if(element.children, [](const Element& child) { return child.name.empty(); }) > 0;
    // What is missing is then probably there in the wrong form, which has been reported.
    if (droppedOne || strayAttribute || !element.text.empty()) return;
    for (std::size_t slot = 0; slot < type.slots.size(); ++slot) {
      const int least = type.slots[slot].least;
      if (counts.at(slot) >= least || (inherits && type.slots[slot].inherited) ||
          (hasMaps_ && type.slots[slot].placed)) {
        continue;
      }
      reporter_.error(element, "<{}> needs {}{}", element.name,
                      least > 1 ? fmt::format("at least {} of ", least) : "",
                      eitherOf(tagsOf(std::span(type.slots).subspan(slot, 1)), "<", ">"));
    }
  }

  void reportSurplus(const Element& parent, const Element& child, const Child& earlier) {
    if (earlier.tag == child.name) {
      reporter_.error(child, "<{}> can have only one <{}>", parent.name, child.name);
    } else {
      reporter_.error(child, "<{}> cannot have both <{}> and <{}>", parent.name, earlier.tag, child.name);
    }
  }

  Reporter& reporter_;
  std::map<std::string, std::string> homes_;  ///< Of the tags that were out of place.
  RareTags met_;
  bool hasMaps_;
  bool inherits_ = false;  ///< The nearest named element round this one has a `like`, or is a trait.
};

}  // namespace

RareTags checkStructure(Element& root, bool hasMaps, Reporter& reporter) {
  if (root.name == "part") {
    reporter.error(root, "this file is a part of a game; check or play the game that includes it");
    root.children.clear();
    return {};
  }
  if (root.name != "game") {
    reporter.error(root, "a game file starts with <game>, not <{}>", root.name);
    if (root.child("window") == nullptr) {
      root.children.clear();
      return {};
    }
  }
  return Checker(reporter, hasMaps).checkRoot(root, definition::game());
}

RareTags checkPart(Element& root, bool hasMaps, Reporter& reporter) {
  return Checker(reporter, hasMaps).checkRoot(root, definition::part());
}

std::optional<int> parseInt(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  int number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  return failure == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace xge
