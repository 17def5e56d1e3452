#pragma once

#include "language/sprite_definition.hpp"

namespace xge::definition {

struct Sounds : Sprites {
  Type sound{"sound", elements, "Notes to synthesise, or a file.", {{"name", true, "Unique among sounds."}}};
  Type sounds{"sounds", elements, "The game's sounds.", {}, {atLeast(0, "sound", sound, "One sound.")}};
};

}  // namespace xge::definition
