#include <gtest/gtest.h>

#include <optional>

#include "base/portable_math.hpp"
#include "collide/convex_pieces.hpp"
#include "collide/shapes.hpp"
#include "engine/plain_geometry.hpp"
#include "engine/scene_count.hpp"
#include "support/played_game.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

/// One shape, both as the engine has it and plainly.
class Twin {
public:
  Twin(Dice& dice, bool isHull) {
    const double side = dice.real(4, 30);
    shape.figure = {{dice.real(0, 50), dice.real(0, 50)}, {side, side}, !isHull && dice.oneIn(2)};
    plain = shape.figure.round ? PlainShape::disc(side / 2) : PlainShape::box({side, side});
    if (isHull) {
      plain.points = anyOutline(dice, side);
      shape.hull = &hull_.emplace(convexPieces(plain.points), true);
      shape.up = portable::headingVector(dice.oneIn(3) ? 0 : dice.between(0, 359));
      shape.mirrored = dice.oneIn(2);
      const Vec2 middle{side / 2, side / 2};
      const Vec2 right = Vec2{-shape.up.y, shape.up.x} * (shape.mirrored ? -1 : 1);
      for (Vec2& point : plain.points) {
        point = middle + right * (point.x - middle.x) - shape.up * (point.y - middle.y);
      }
    }
    plain = plain.movedBy(shape.figure.position);
  }

  Shape shape;
  PlainShape plain;

private:
  std::optional<Hull> hull_;
};

TEST(Hulls, ASweepFindsTheFirstTouch) {
  Dice dice(1);
  int hits = 0;
  const int trials = 100 * scenesToTry(40);
  for (int trial = 0; trial < trials; ++trial) {
    const Twin a(dice, trial % 3 != 0);
    const Twin b(dice, trial % 3 != 1);
    const Vec2 velocity{dice.real(-60, 60), dice.real(-60, 60)};
    const auto contact = sweep(a.shape, b.shape, velocity, 1);
    const bool overlap = intrusion(a.plain, b.plain) > 1e-10;
    ASSERT_EQ(contact && contact->overlapping, overlap) << trial;
    ASSERT_EQ(overlaps(a.shape, b.shape), overlap) << trial;
    if (overlap) {
      const WaysOut ways(a.shape, b.shape);
      ASSERT_FALSE(ways.all().empty()) << trial;
      for (const Contact& way : ways.all()) {
        const PlainShape parted = a.plain.movedBy(way.normal * way.depth);
        ASSERT_LT(intrusion(parted, b.plain), 1e-5) << trial;
        ASSERT_LT(gapBetween(parted, b.plain), 1e-5) << trial;
      }
      continue;
    }
    const Vec2 way = velocity * (contact ? contact->time : 1);
    for (int sample = 1; sample <= 40; ++sample) {
      ASSERT_LT(intrusion(a.plain.movedBy(way * (sample / 40.0)), b.plain), 1e-7) << trial;
    }
    if (!contact) continue;
    ++hits;
    ASSERT_LT(gapBetween(a.plain.movedBy(way), b.plain), 1e-7) << trial;
    ASSERT_LT(dot(contact->normal, velocity), 0) << trial;
    ASSERT_GT(intrusion(a.plain.movedBy(way - contact->normal * 0.01), b.plain), 1e-7) << trial;
    ASSERT_LT(intrusion(a.plain.movedBy(way + contact->normal * 0.001), b.plain), 1e-10) << trial;
  }
  EXPECT_GT(hits, trials / 20);
}

TEST(Hulls, ATurnedOrMirroredPolygonLiesWhereItIsDrawn) {
  Dice dice(2);
  for (int trial = 0; trial < scenesToTry(40); ++trial) {
    GameText text;
    text.window(48, 48);
    text.global("px", 0);
    text.global("py", 0);
    ObjectText& rock = text.object("rock", polygon(anyOutline(dice, 32)), 2, 2).collides();
    if (trial % 4 != 0) rock.heading(dice.between(0, 359));
    rock.arrives(set("self.mirrored", trial % 3 == 0 ? 0 : 1));
    PlayedGame game(gameFromText(text.xml()));
    game.play("wait 1");
    const Picture picture = game.picture();
    const Query covers = game.world().compile("at(px, py, rock)");
    int drawn = 0;
    int wrong = 0;
    for (std::size_t pixel = 0; pixel < picture.pixels.size(); ++pixel) {
      const int row = static_cast<int>(pixel) / picture.width;
      const int column = static_cast<int>(pixel) % picture.width;
      game.world().set("px", column + 0.5);
      game.world().set("py", row + 0.5);
      drawn += picture.pixels[pixel].r != 0 ? 1 : 0;
      wrong += (game.world().evaluate(covers) != 0) != (picture.pixels[pixel].r != 0) ? 1 : 0;
    }
    EXPECT_GT(drawn, 20) << text.xml();
    ASSERT_EQ(wrong, 0) << "of " << drawn << "\n" << text.xml();
  }
}

}  // namespace
}  // namespace xge::test
