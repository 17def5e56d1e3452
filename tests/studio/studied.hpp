#pragma once

#include <gmock/gmock.h>

#include <random>

#include "studio/session.hpp"
#include "support/game_text.hpp"

namespace xge::test {

inline Game gameFrom(LoadResult result) {
  if (!result.game) throw Error(result.diagnostics);
  return *result.game;
}
inline Game gameFrom(const GameText& text) {
  return gameFrom(loadGame(text.xml(), "game.xml", *memoryAssets()));
}

inline Session sessionOf(const Game& game, const HistoryLimits& limits = {}) {
  return {game, game.start(7), limits};
}

/// The ball meets the wall on frame 10, which scores. D moves the bat at `pace`, and `clock` counts seconds.
inline GameText court(int pace = 2) {
  GameText text;
  text.global("pace", pace);
  text.global("score", 0);
  text.global("clock", 0);
  text.box("ball", 52, 100)
      .velocity(4, 0)
      .rule("object='wall'", "<bounce />" + inc("score"))
      .rule("edge='left'", "<bounce />");
  text.box("wall", 100, 80, 10, 60).collides();
  text.box("bat", 0, 200).variable("fuel", 3).onKey("d", move("right", "pace"));
  text.first().every(1, inc("clock"));
  return text;
}

inline const Control keyD = findControl("d").value();

inline double valueOf(const Session& session, const char* expression) {
  return session.now().world.evaluate(session.now().world.compile(expression));
}

inline void playOn(Session& session, int frames, std::vector<Input> first = {}) {
  for (; frames > 0; --frames) session.play(std::exchange(first, {}));
}

inline void finishWork(Session& session) {
  while (session.work()) {
  }
}

inline std::uint64_t hashAt(Session& session, std::uint64_t frame) {
  session.seek(frame);
  session.arrive();
  EXPECT_EQ(session.now().frame(), frame);
  return session.now().world.hash();
}

/// Presses and releases the keys of whatever state the game is in.
class Masher {
public:
  std::vector<Input> next(const Moment& moment) {
    const auto& keys = moment.version->game().states()[moment.world.state()].keys;
    if (keys.empty() || draws_() % 5 != 0) return {};
    const Control key = keys[draws_() % keys.size()].control;
    if (std::erase(down_, key) > 0) return {release(key)};
    down_.push_back(key);
    return {press(key)};
  }

private:
  std::mt19937 draws_{1};  // NOLINT(*-msc32-c,*-msc51-cpp): the same keys on every run
  std::vector<Control> down_;
};

}  // namespace xge::test
