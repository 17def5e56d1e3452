#pragma once

#include <vector>

#include "xge/game.hpp"

namespace xge::fuzz {

/// Small games that between them hold every kind of state: live rules, maps, seats and minds.
inline const std::vector<Game>& subjects() {
  static const std::vector<Game> games{loadGame(XGE_SOURCE_DIR "/tests/play/saves/fair.xml").game.value(),
                                       loadGame(XGE_SOURCE_DIR "/tests/play/saves/cellar.xml").game.value(),
                                       loadGame(XGE_SOURCE_DIR "/tests/broken/every_tag.xml").game.value(),
                                       loadGame(XGE_SOURCE_DIR "/games/pong.xml").game.value()};
  return games;
}

}  // namespace xge::fuzz
