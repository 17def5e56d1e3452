#pragma once

#include <gmock/gmock.h>

#include "net/room.hpp"

namespace xge::test {

/// Eight seats. `a` and `d` move `body1` from x = 100, and the arrows `body2` from x = 160, at 3 pixels a
/// frame.
constexpr const char* party = XGE_SOURCE_DIR "/tests/net/party.xml";
constexpr const char* pong = XGE_SOURCE_DIR "/games/pong.xml";

inline Input down(std::string_view key) { return press(findControl(key).value()); }
inline Input up(std::string_view key) { return release(findControl(key).value()); }

inline double valueIn(const World& world, std::string_view expression) {
  return world.evaluate(world.compile(expression));
}

inline void expectToEndAlike(Visitor& visitor, const net::Server& server, std::uint64_t repairs = 0) {
  ASSERT_EQ(visitor.error, "");
  ASSERT_TRUE(visitor->hasEnded());
  EXPECT_GT(server.world().frame(), 0U);
  EXPECT_EQ(visitor->world().hash(), server.world().hash());
  EXPECT_EQ(visitor->connection().repairs, repairs);
}

}  // namespace xge::test
