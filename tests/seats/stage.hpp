#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "support/played_game.hpp"
#include "support/seated_text.hpp"

namespace xge::test {

/// Like a `Scene`, for a game with seats or minds. It starts with the bodies `a` and `b`, at x = 100 and 200.
class Stage : public testing::Test, public SeatedText {
public:
  PlayedGame& now() {
    if (!played_) restart();
    return *played_;
  }
  void restart(std::uint64_t seed = 0) { played_.emplace(gameFromText(xml()), seed); }
  void after(std::string_view script, std::string_view claims) {
    now().play(script);
    now().expect(claims);
  }
  /// The key `p` pauses and goes on.
  void addPause() {
    first().key("p", "<push state='paused'/>");
    state("paused").showsState("main").key("p", "<pop/>");
  }

  ObjectText& a = body("a", 100, 100);
  ObjectText& b = body("b", 200, 100);

private:
  std::optional<PlayedGame> played_;
};

}  // namespace xge::test
