#include "language/needs.hpp"

#include <algorithm>

#include "language/expressions/references.hpp"
#include "language/expressions/scope.hpp"

namespace xge {
namespace {

unsigned needsToWrite(Source property) {
  switch (property) {
    case Source::position: return need::moves;
    case Source::speed:
    case Source::course:
    case Source::velocity: return need::velocity | need::restless;
    case Source::acceleration: return need::motor | need::pulled;
    case Source::mirrored: return need::conduct | need::mirrors;
    default: return 0;
  }
}

/// Only an object with a motor can be gripped by a key. A false alarm costs a motor and changes nothing.
bool mayAskIfHeld(const Element& element) {
  const auto asks = [](std::string_view text) { return text.find("held") != std::string_view::npos; };
  return asks(element.text) ||
         (element.name == "random" && std::ranges::any_of(element.attributes, asks, &Attribute::value));
}

class Surveyor {
public:
  explicit Surveyor(const Cast& cast)
      : cast_(cast), ofFamily_(cast.families.size()), ofClass_(cast.classes.size()) {}

  std::vector<unsigned> survey() {
    hasLinks_ = !cast_.globalLinks.empty();
    forEachInScope(cast_, [this](const Element& element, const Element& parent, const Scope& scope) {
      if (scope.self != none) ofFamily_[scope.self] |= ownNeeds(element, parent);
      noteTargets(element, scope);
      hasMinds_ |= isOneOf(element.name, {"hold", "seek"});
    });
    for (const MapContent& map : cast_.maps) {
      for (const MapContent::Entrance& entrance : map.entrances) {
        ofFamily_[cast_.parts[cast_.findObjects(entrance.name).value().parts.first].family] |=
            need::moves | need::restless;
      }
    }
    for (std::size_t family = 0; family < ofFamily_.size(); ++family) {
      const std::uint32_t classId = cast_.families[family].classId;
      unsigned& needs = ofFamily_[family];
      needs |= ofAll_ | (classId == none ? 0 : ofClass_[classId]);
      // What a mind holds is kept with the body's motor.
      if (hasMinds_ && cast_.find(Cast::Space::link, static_cast<std::uint32_t>(family), "driver") != none) {
        needs |= need::motor;
      }
      // It counts how often it has been brought in, so that links to it can be cut.
      if (hasLinks_ && (needs & need::launched) != 0) needs |= need::conduct;
      if (cast_.families[family].isTerrain()) needs = 0;
    }
    return std::move(ofFamily_);
  }

private:
  unsigned ownNeeds(const Element& element, const Element& parent) {
    const std::string_view tag = element.name;
    const unsigned forHeld = mayAskIfHeld(element) ? need::motor : 0;
    if (element.children.empty() && isOneOf(tag, {"x", "y", "width", "height", "color"})) return forHeld;
    hasLinks_ |= tag == "link";
    if (isOneOf(tag, {"acceleration", "drag"})) return forHeld | need::motor | need::pulled;
    if (isOneOf(tag, {"heading", "hop", "carry", "accelerate", "turn", "thrust"})) {
      return forHeld | need::motor;
    }
    if (tag == "move") return forHeld | (parent.name == "action" ? need::motor : need::moves);
    if (tag == "stick") return parent.attribute("edge") != nullptr ? need::moves : need::motor;
    if (tag == "mass") return need::motor;
    if (tag == "jump") return forHeld | need::velocity | need::restless;
    if (tag == "steering" || tag == "cell") return need::motor | need::conduct;
    if (tag == "attach") return need::conduct | need::holds;

    const bool hasConduct = isOneOf(tag, {"link", "timer", "condition", "while", "mode", "arrives", "dies",
                                          "tether", "opacity"}) ||
                            element.attribute("once") != nullptr;
    return forHeld | (hasConduct ? need::conduct : 0);
  }

  void noteTargets(const Element& command, const Scope& scope) {
    const std::string_view tag = command.name;
    if (isOneOf(tag, {"set", "inc", "dec"})) {
      const auto place = findReference(cast_, scope, attributeOf(command, "variable"));
      if (place) add(place->owner.kin(), needsToWrite(place->property));
    } else if (isOneOf(tag, {"fire", "release", "spawn", "attach"})) {
      const auto subject = findSubject(cast_, scope, attributeOf(command, "object"));
      const std::uint32_t classId = cast_.findClass(attributeOf(command, "class"));
      if (!subject && classId == none) return;
      const unsigned forSpawn = need::spawned | need::conduct |
                                (command.child("velocity") != nullptr ? need::velocity | need::restless : 0);
      const unsigned forAttach = need::tied | need::conduct | need::velocity | need::restless;
      add(subject ? subject->kin() : Kin{none, classId}, tag == "spawn"    ? forSpawn
                                                         : tag == "attach" ? forAttach
                                                                           : need::launched);
      hasLinks_ |= tag == "attach";
    }
  }

  void add(Kin kin, unsigned needs) {
    (kin.family != none    ? ofFamily_[kin.family]
     : kin.classId != none ? ofClass_[kin.classId]
                           : ofAll_) |= needs;
  }

  const Cast& cast_;
  std::vector<unsigned> ofFamily_;
  std::vector<unsigned> ofClass_;
  unsigned ofAll_ = 0;
  bool hasLinks_ = false;
  bool hasMinds_ = false;
};

}  // namespace

std::vector<unsigned> surveyNeeds(const Cast& cast) { return Surveyor(cast).survey(); }

}  // namespace xge
