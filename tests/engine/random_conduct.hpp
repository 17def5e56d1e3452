#pragma once

#include "engine/dice.hpp"
#include "engine/random_scene.hpp"
#include "support/game_text.hpp"

namespace xge::test {

/// Gives one family of a random scene live rules of every kind. None of them can run without end.
void addRandomConduct(ObjectText& family, const SceneKind& kind, Dice& dice);

}  // namespace xge::test
