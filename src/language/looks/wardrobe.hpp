#pragma once

#include <span>

#include "language/cast.hpp"

namespace xge {

/// Matches an animation, which may be null, with the sprites that it picks from.
Cast::Wardrobe makeWardrobe(std::span<const Element* const> sprites, const Element* animation,
                            Reporter& reporter);

/// Whether the animation centres its pictures, which may then be of any shape and size.
bool centresFrames(const Element& animation);

/// What may have a look apart from its owner's: members, modes, and a map's tiles.
std::vector<Element*> membersAndModesOf(Element& owner);

/// The sprite's shape or first line, or null.
const Element* shapeOf(const Element& sprite);

}  // namespace xge
