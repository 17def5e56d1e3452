#pragma once

#include "language/definition/definition.hpp"

/// The types that every part of the definition builds on.
namespace xge::definition {

using enum Content;

inline Slot one(std::string_view tag, const Type& type, std::string_view meaning) {
  return {{{tag, &type}}, 1, 1, meaning};
}
inline Slot maybe(std::string_view tag, const Type& type, std::string_view meaning) {
  return {{{tag, &type}}, 0, 1, meaning};
}
inline Slot atLeast(int least, std::string_view tag, const Type& type, std::string_view meaning) {
  return {{{tag, &type}}, least, many, meaning};
}
inline Slot inherited(Slot slot) {
  slot.inherited = true;
  return slot;
}
inline Slot placed(Slot slot) {
  slot.placed = true;
  return slot;
}
inline Slot madeOptional(Slot slot) {
  slot.least = 0;
  return slot;
}

struct Basics {
  Type random{"random",
              nothing,
              "A real number drawn evenly from `min` up to, but not including, `max`.",
              {{"min", true, "An expression.", {}, Refers::expression},
               {"max", true, "An expression.", {}, Refers::expression},
               {"draw",
                false,
                "As the game starts, or at each use; the default depends on where it stands.",
                {"once", "each"}}}};
  Type number{"value", value, "An expression, or one `<random>`."};
  Type label{"string", text, "Any text; white space at either end is dropped."};
  Type flag{"boolean", boolean, "`true`, `false`, `1` or `0`."};
  Type paint{"color", color, "A colour's name, `#rrggbb` or `#rrggbbaa`."};
  Type point{"point",
             elements,
             "Both coordinates.",
             {},
             {one("x", number, "Rightwards."), one("y", number, "Downwards.")}};
  Type partPoint{"coordinates",
                 elements,
                 "Either coordinate, or both.",
                 {},
                 {maybe("x", number, "Rightwards."), maybe("y", number, "Downwards.")}};
  Type variable{"variable",
                value,
                "A named number, and its starting value.",
                {{"name", true, "It may hold dots."},
                 {"keep",
                  false,
                  "It outlives every reset, and is stored for the next launch.",
                  {"true", "false", "1", "0"}}}};
  Type formula{"formula",
               value,
               "A named expression, worked out whenever it is read.",
               {{"name", true, "It may hold dots."}}};
  Type link{
      .name = "link",
      .content = text,
      .meaning = "Holds one object, or nobody. Its text, if it has any, names the one that it starts with.",
      .attributes = {{"name", true, "`<fire>` and `<spawn>` fill the one named `owner`."}},
      .refers = Refers::object};
  Type variables{
      "variables",
      elements,
      "Named numbers, formulas and links.",
      {},
      {{{{"variable", &variable}, {"formula", &formula}, {"link", &link}}, 0, many, "In any order."}}};
};

/// For the commands, which are defined before the rest.
const Basics& basics();

}  // namespace xge::definition
