#include "support/virtual_pad.hpp"
#include "windows/opened.hpp"

namespace xge::test {
namespace {

class WithGamepad : public EachWindow {
public:
  static void SetUpTestSuite() { hideRealPads(); }
  ~WithGamepad() override { SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1); }
};

TEST_P(WithGamepad, ItIsHeardBesideTheKeysAndInTheNextWindow) {
  SDL_Joystick* const pad = attachVirtualPad();
  screen().xdotool({"key", "a"});
  EXPECT_EQ(keysUntil("-a"), "+a -a");
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
  EXPECT_EQ(keysUntil("+pad.b"), "+pad.b");

  open(GetParam());
  // As its focus settles, a window may let go and press again.
  EXPECT_THAT(keysUntil("+pad.b"), testing::EndsWith("+pad.b"));
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, SDL_RELEASED);
  EXPECT_THAT(keysUntil("-pad.b"), testing::EndsWith("-pad.b"));
}

INSTANTIATE_TEST_SUITE_P(Windows, WithGamepad, everyWindow(), namedByWindow);

}  // namespace
}  // namespace xge::test
