// Modes whose animations pick among their object's sprites, and animations of one frame.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

/// An object with three sprites, whose modes come from a trait. The keys w, d and i switch between them.
struct PickedSprites : Scene {
  PickedSprites() {
    a.like("walker").sprite(bitmap("*.."), "l").sprite(bitmap(".*."), "r").sprite(bitmap("***"), "corpse");
    first().key("w", become("walking", "a")).key("d", become("down", "a")).key("i", become("idle", "a"));
  }

  ObjectText& walker = trait("walker");
  ObjectText& walking = walker.mode("walking").animation("3 / 60", "r l");
  ObjectText& down = walker.mode("down").animation("", "corpse");
  ObjectText& idle = walker.mode("idle");
  ObjectText& a = object("a", "");
};

TEST_F(PickedSprites, EachHeirShowsItsOwn) {
  object("b", "", 0, 1).like("a").sprite(bitmap("..*"), "r");
  expectPixels(0, 0, ".*. ..*");
  now().play("wait 3");
  expectPixels(0, 0, "*.. *..");
  now().play("tap d; wait 10");
  expectPixels(0, 0, "***");
}

TEST_F(PickedSprites, TheObjectsOwnLookIsItsFirstSpriteIfModesPickAll) {
  now().play("tap i");
  expectPixels(0, 0, "*..");
}

TEST_F(PickedSprites, TheObjectsOwnLookIsTheSpriteThatNoModePicks) {
  a.sprite(bitmap("*.*"), "standing");
  now().play("tap i");
  expectPixels(0, 0, "*.*");
}

TEST_F(PickedSprites, TheObjectsAnimationNeedNotShowWhatAModeDoes) {
  a.sprite(bitmap("..*"), "own").animation("2 / 60", "own l");
  now().play("tap i");
  expectPixels(0, 0, "..*");
  now().play("wait 1");
  expectPixels(0, 0, "*..");
}

TEST_F(PickedSprites, ASpriteThatNothingShowsIsRefused) {
  a.sprite(bitmap("..*"), "spare").animation(1, "l r");
  expectRefused("shows the sprite 'spare'");
}

TEST_F(PickedSprites, AModesInksColourOnlyItsOwnCopiesAndWinOverTheObjects) {
  a.ink('*', "#0000ff");
  walking.ink('*', "#ff0000");
  idle.ink('*', "#00ff00");
  expectPixels(0, 0, ".r.");
  now().play("tap d");
  expectPixels(0, 0, "bbb");
  now().play("tap i");
  expectPixels(0, 0, "g..");
}

using OneFrame = Scene;

TEST_F(OneFrame, PicksOneCellOfAGrid) {
  ObjectText& a =
      object("a", "").sprite(grid(2, 1, bitmap("*.")), "whole").sprite(grid(2, 1, bitmap(".*")), "hit");
  a.mode("fine");
  a.mode("hurt").animation("", "hit");
  first().key("k", become("hurt", "a.2.1"));
  now().play("tap k");
  expectPixels(0, 0, "*..*");
}

TEST_F(OneFrame, IsAStillPictureOfAnyShape) {
  ObjectText& a = object("a", "").sprite(circle(4), "only").animation(1, "only");
  a.mode("still").animation("", "only");
  const auto start = now().world().hash();
  after("wait 7", "a.width == 8");
  // An animation that ran would count its frames in the world.
  EXPECT_EQ(now().world().hash(), start);
}

TEST_F(OneFrame, HasItsIntervalCheckedAllTheSame) {
  object("a", "").sprite(circle(4), "only").animation(0, "only");
  expectRefused("<interval> must be above 0");
}

}  // namespace
}  // namespace xge::test
