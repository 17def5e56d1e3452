#include <fmt/format.h>

#include <algorithm>

#include "language/cast.hpp"
#include "language/completion/declarations.hpp"
#include "language/completion/offers.hpp"
#include "language/expressions/vocabulary.hpp"

namespace xge::completion {
namespace {

using definition::Refers;
using Kind = Completion::Kind;
using Tags = std::initializer_list<std::string_view>;

std::string describe(const Declaration& declared) {
  if (declared.tag == "class") return "A class.";
  return declared.owner.empty() ? fmt::format("<{}>", declared.tag)
                                : fmt::format("<{}> of {}", declared.tag, declared.owner);
}

/// Offers the names that a game declares, and the language's words that stand beside them.
class NameOffers {
public:
  NameOffers(const Situation& situation, std::span<const std::string_view> otherFiles, Offers& offers)
      : situation_(situation),
        tag_(situation.tag.value_or(Tag{})),
        declarations_(situation.text, otherFiles),
        offers_(offers) {}

  void offer(Refers refers) {
    switch (refers) {
      case Refers::object: return objects();
      case Refers::objectClass: return declared({"class"});
      case Refers::model: return models();
      case Refers::state: return declared({"state"});
      case Refers::sound: return declared({"sound"});
      case Refers::seat: declared({"seat"}); return offers_.add(Kind::word, "all", "Every seat.");
      case Refers::mode: return owned({"mode"}, target());
      case Refers::action: return owned({"action"}, tag_.name == "trigger" ? target() : "");
      case Refers::sprite: return owned({"sprite"}, self());
      case Refers::tile: return owned({"tile"}, self());
      case Refers::ownVariable: owned({"variable"}, target()); return globals({"variable"});
      case Refers::variable:
        globals({"variable", "link"});
        fields();
        return objects();
      case Refers::expression: return expression();
      case Refers::key:
      case Refers::nothing: return;
    }
  }

private:
  const Tag* enclosing(bool (*matches)(const Tag&)) const {
    const auto found = std::ranges::find_if(situation_.levels, matches, &Level::tag);
    return found == situation_.levels.end() ? nullptr : &found->tag;
  }

  const Tag* owner() const {
    return enclosing([](const Tag& tag) { return isOwner(tag.name); });
  }

  /// The object at hand. Empty for a trait, which may be any.
  std::string_view self() const {
    const Tag* tag = owner();
    return tag == nullptr || tag->name == "trait" ? "" : (*tag)["name"];
  }

  /// The object that the tag at the cursor speaks of.
  std::string_view target() const {
    if (tag_.has("class")) return "";
    return tag_.has("object") && tag_["object"] != "self" ? tag_["object"] : self();
  }

  template <typename Wanted>
  void those(Tags tags, const Wanted& isWanted, const std::string& prefix = "") {
    for (const Declaration& each : declarations_.all()) {
      const bool isBeingTyped = each.name.data() == tag_["class"].data();
      if (std::ranges::count(tags, each.tag) == 0 || isBeingTyped || !isWanted(each)) continue;
      std::string label = prefix + std::string(each.name);
      if (offers_.wants(label)) {
        offers_.add(
            {.kind = Kind::name, .label = std::move(label), .help = describe(each), .declared = each.place});
      }
    }
  }

  void declared(Tags tags) {
    those(tags, [](const Declaration&) { return true; });
  }

  void globals(Tags tags) {
    those(tags, [](const Declaration& each) { return each.owner.empty(); });
  }

  /// Those of one object or, if that is known only in play, of any.
  void owned(Tags tags, std::string_view object, const std::string& prefix = "") {
    const auto lineage = declarations_.lineageOf(object);
    those(
        tags,
        [&](const Declaration& each) {
          return lineage.empty() ? !each.owner.empty() : lineage.contains(each.owner);
        },
        prefix);
  }

  void words(Kind kind, const std::vector<Word>& list, const std::string& prefix = "") {
    for (const Word& word : list) offers_.add(kind, prefix + std::string(word.name), word.meaning);
  }

  void models() {
    const auto isAnother = [&](const Declaration& each) { return each.name != tag_["name"]; };
    if (isOneOf(tag_.name, {"state", "map"})) return those({tag_.name}, isAnother);
    if (isOneOf(tag_.name, {"seat", "mind"})) return those({"trait", "seat", "mind"}, isAnother);
    those({"trait", "object", "group"}, isAnother);
  }

  void objects() {
    const std::string_view tag = situation_.tag ? tag_.name : situation_.levels.back().tag.name;
    const bool isFixed = isOneOf(tag, {"show", "place", "link", "seat", "mind", "observe"});
    if (!isFixed) pronouns();
    declared({"object", "group", "member"});
    if (tag == "show") declared({"map"});
    if (tag == "observe") declared({"class"});
    if (tag != "place") declared({"seat", "mind"});
    if (!isFixed) globals({"link"});
  }

  void pronouns() {
    if (owner() != nullptr) offers_.add(Kind::word, "self", "The object at hand.");
    if (enclosing([](const Tag& tag) { return tag.name == "collision" && !tag.has("edge"); }) != nullptr) {
      offers_.add(Kind::word, "other", "The object that was touched.");
    }
    if (enclosing([](const Tag& tag) { return isOneOf(tag.name, {"with", "spawn"}); }) != nullptr) {
      offers_.add(Kind::word, "it", "The object that was selected or spawned.");
    }
  }

  bool isLink(std::string_view name) const {
    return std::ranges::any_of(declarations_.all(), [&](const Declaration& each) {
      return each.tag == "link" && each.name == name;
    });
  }

  /// What can follow an object's name and a dot.
  void fields() {
    const std::size_t dot = offers_.typed().rfind('.');
    if (dot == std::string_view::npos) return;
    const std::string_view path = offers_.typed().substr(0, dot);
    const std::string_view last = path.substr(path.rfind('.') + 1);
    std::string_view name = path == "self" ? self() : path;
    // A member or a cell that has only its number.
    if (!last.empty() && last.find_first_not_of("0123456789") == std::string_view::npos) {
      name = path.substr(0, path.find('.'));
    }
    const Declaration* object = declarations_.findObject(name);
    if (object == nullptr && !isOneOf(last, {"self", "other", "it", "body", "driver"}) && !isLink(last)) {
      return;
    }
    const std::string prefix = std::string(path) + ".";
    owned({"variable", "formula", "link"}, name, prefix);
    words(Kind::word, propertyWords(object != nullptr && object->tag == "seat"), prefix);
  }

  /// The name before the innermost bracket that is open, and how many commas have followed it.
  std::pair<std::string_view, int> call() const {
    const std::string_view text =
        offers_.before().substr(std::min(situation_.last.start, offers_.before().size()));
    int depth = 0;
    int commas = 0;
    for (std::size_t place = text.size(); place-- > 0;) {
      if (text[place] == ',' && depth == 0) ++commas;
      if (text[place] == ')') ++depth;
      if (text[place] != '(' || depth-- > 0) continue;
      const std::string_view head = text.substr(0, place);
      return {head.substr(head.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1), commas};
    }
    return {};
  }

  /// Whether an operand has just ended, so that an operator must come.
  bool followsOperand() const {
    const std::string_view text =
        offers_.before().substr(0, offers_.before().find_last_not_of(whiteSpace) + 1);
    if (text.empty() || text.back() == '-' || text.back() == ':') return false;
    if (!isNameByte(text.back())) return text.back() == ')';
    const std::string_view word = text.substr(text.find_last_of(" \t\r\n()>\"'") + 1);
    return word != "not" && std::ranges::count(operatorWords(), word, &Word::name) == 0;
  }

  void expression() {
    const auto [function, commas] = call();
    if (function == "is" && commas == 1) return owned({"mode"}, "");
    if (function == "held") return owned({"action"}, self());
    if (followsOperand()) return words(Kind::word, operatorWords());
    fields();
    globals({"variable", "formula"});
    objects();
    if (isOneOf(function, {"remaining", "is", "touching", "at", "distance", "bearing", "sees"})) {
      declared({"class"});
    }
    words(Kind::word, builtInWords());
    const bool hasBrackets = offers_.after().starts_with('(');
    for (const Word& word : functionWords()) {
      Completion completion{Kind::function, std::string(word.name), word.meaning};
      if (!hasBrackets) {
        completion.text = completion.label + "()";
        completion.blanks = {word.name.size() + 1};
      }
      offers_.add(std::move(completion));
    }
  }

  const Situation& situation_;
  Tag tag_;  ///< That the cursor is in; blank if there is none.
  Declarations declarations_;
  Offers& offers_;
};

}  // namespace

void offerNames(const Situation& situation, Refers refers, std::span<const std::string_view> otherFiles,
                Offers& offers) {
  if (refers != Refers::nothing) NameOffers(situation, otherFiles, offers).offer(refers);
}

}  // namespace xge::completion
