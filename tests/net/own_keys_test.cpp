#include "net/own_keys.hpp"

#include "net/at_a_match.hpp"
#include "xge/stepper.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;

class RightPlayersKeys : public testing::Test {
public:
  std::vector<Input> meaningOf(const std::vector<Input>& inputs) { return keys.translate(inputs, world); }

  Game game = loadGame(pong).game.value();
  World world = game.start(1);
  net::OwnKeys keys{game, 2};
};

TEST_F(RightPlayersKeys, IncludeTheOtherSeatsAndTheFirstGamepads) {
  Stepper(world).step(world, std::vector{down("space")});
  EXPECT_THAT(meaningOf({down("w"), up("w"), down("pad.down"), down("p"), {pointerX, 7}}),
              ElementsAre(down("up"), up("up"), down("pad2.down"), down("p"), Input{pointerX, 7}));
}

TEST_F(RightPlayersKeys, StayDownWhileEitherOfTwoIsHeld) {
  meaningOf({down("w"), down("up")});
  EXPECT_THAT(meaningOf({up("w")}), ElementsAre());
  EXPECT_THAT(meaningOf({up("up")}), ElementsAre(up("up")));
}

TEST(OwnKeys, KeepTheirMeaningInAMenu) {
  const Game game = loadGame(XGE_SOURCE_DIR "/games/arena.xml").game.value();
  EXPECT_THAT(net::OwnKeys(game, 2).translate(std::vector{down("s"), down("f")}, game.start(1)),
              ElementsAre(down("s"), down("/")));
}

}  // namespace
}  // namespace xge::test
