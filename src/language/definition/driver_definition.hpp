#pragma once

#include <algorithm>

#include "language/definition/basic_definition.hpp"

namespace xge::definition {

/// Seats and minds, which are made of an object's own parts.
struct Drivers {
  /// `ofObject` and `ofMode` are the slots of those two.
  Drivers(const std::vector<Slot>& ofObject, const std::vector<Slot>& ofMode, const Type& camera) {
    mode.slots = among(ofMode, {"actions", "timers", "conditions"});
    seat.slots = mind.slots = among(ofObject, {"hidden", "while", "actions", "variables", "timers",
                                               "conditions", "modes", "arrives", "dies"});
    for (Type* type : {&seat, &mind}) {
      std::ranges::find(type->slots, "modes", tagOf)->choices.front().type = &modes;
    }
    seat.slots.push_back(maybe("keys", keys, "Which key holds which of its body's actions."));
    seat.slots.push_back(
        maybe("camera", camera, "It follows the body by default. Several split the window between them."));
    mind.slots.push_back(maybe("count", basics().number, "How many alike; hidden, they are a pool."));
  }
  Drivers(const Drivers&) = delete;
  Drivers& operator=(const Drivers&) = delete;
  ~Drivers() = default;

  Type mode{"driver-mode",
            elements,
            "A state of mind, which `<become>` switches to.",
            {{"name", true, "Unique among its owner's modes."}}};
  Type modes{"driver-modes",
             elements,
             "The modes of a seat or a mind.",
             {},
             {atLeast(1, "mode", mode, "It starts in the first.")}};
  Type key{
      "key",
      nothing,
      "While the key is down, the seat holds that action of its body.",
      {{"button", true, "A key's name in any letter case, or several parted by spaces.", {}, Refers::key},
       {"action", true, "A body that lacks it does nothing.", {}, Refers::action}}};
  Type keys{"keys", elements, "A seat's keys.", {}, {atLeast(0, "key", key, "No two seats share a key.")}};
  std::vector<Attribute> named{
      {"name", true, "Unique among objects, groups and members."},
      {"class", false, "A label for `<with>` and questions to match.", {}, Refers::objectClass},
      {"like", false, "Seats, minds or traits to start from, parted by spaces.", {}, Refers::model},
      {"body", false, "The object that it drives at the start.", {}, Refers::object}};
  Type seat{"seat", elements, "A player's place. It drives a body by that player's keys.", named};
  Type mind{"mind", elements, "A machine player. It drives a body with `<hold>` and `<seek>`.", named};

private:
  static std::string_view tagOf(const Slot& slot) { return slot.choices.front().tag; }

  static std::vector<Slot> among(std::vector<Slot> slots, std::initializer_list<std::string_view> tags) {
    std::erase_if(slots, [&](const Slot& slot) { return std::ranges::count(tags, tagOf(slot)) == 0; });
    return slots;
  }
};

}  // namespace xge::definition
