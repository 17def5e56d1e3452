#pragma once

#include <string>

#include "engine/dice.hpp"
#include "engine/random_scene.hpp"
#include "support/game_text.hpp"

/// What a random scene gains from worlds and solids. Its families are f0, f1 and so on, and their classes c0
/// to c3.
namespace xge::test {

/// A polygon, or a rectangle with a `<shape>`.
std::string randomHull(const SceneKind& kind, Dice& dice);

/// A mass, grip, solids, a cell and steering, or some of them.
void addRandomWays(ObjectText& family, const SceneKind& kind, Dice& dice);

/// A world that may wrap, and two maps with what they place.
void addRandomTerrain(GameText& game, const SceneKind& kind, Dice& dice);

}  // namespace xge::test
