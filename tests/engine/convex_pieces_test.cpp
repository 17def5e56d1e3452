#include "collide/convex_pieces.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/portable_math.hpp"
#include "collide/hull.hpp"
#include "engine/dice.hpp"

namespace xge::test {
namespace {

double areaOf(const Outline& outline) {
  double twice = 0;
  for (std::size_t each = 0; each < outline.size(); ++each) {
    twice += cross(outline[each], outline[(each + 1) % outline.size()]);
  }
  return std::abs(twice) / 2;
}

bool holds(const Outline& outline, Vec2 point) {
  bool inside = false;
  Vec2 from = outline.back();
  for (const Vec2 to : outline) {
    inside ^=
        (from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y);
    from = to;
  }
  return inside;
}

/// Grows a triangle a point at a time. On a coarse grid, many points repeat or lie in line.
Outline randomOutline(Dice& dice, int side, double step) {
  Outline outline{{0, 0}, {side * step, 0}, {0, side * step}};
  for (int tries = dice.between(0, 300); tries > 0; --tries) {
    Outline grown = outline;
    grown.insert(grown.begin() + dice.between(0, static_cast<int>(grown.size())),
                 {dice.between(0, side) * step, dice.between(0, side) * step});
    if (areaOf(grown) > step * step / 4 && !findCrossing(grown)) outline = grown;
  }
  if (dice.oneIn(2)) std::ranges::reverse(outline);
  return outline;
}

void expectConvex(const Outline& piece) {
  ASSERT_GE(piece.size(), 3U);
  ASSERT_LE(piece.size(), Hull::mostCorners);
  for (std::size_t each = 0; each < piece.size(); ++each) {
    const Vec2 corner = piece[(each + 1) % piece.size()];
    ASSERT_GT(cross(corner - piece[each], piece[(each + 2) % piece.size()] - corner), 1e-9);
  }
}

void expectExactCover(const Outline& outline, double side, Dice& dice) {
  const std::vector<Outline> pieces = convexPieces(outline);
  double area = 0;
  for (const Outline& piece : pieces) {
    expectConvex(piece);
    area += areaOf(piece);
  }
  ASSERT_NEAR(area, areaOf(outline), 1e-9 * side * side);
  for (int sample = 0; sample < 200; ++sample) {
    const Vec2 point{dice.real(0, side), dice.real(0, side)};
    ASSERT_EQ(std::ranges::count_if(pieces, [&](const Outline& piece) { return holds(piece, point); }),
              holds(outline, point) ? 1 : 0);
  }
}

TEST(ConvexPieces, CoverARandomPolygonExactly) {
  for (std::uint64_t seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const int side = dice.among({4, 8, 20, 1000});
    const double step = dice.among({1.0, 0.1, 16 / 3.0});
    expectExactCover(randomOutline(dice, side, step), side * step, dice);
  }
}

TEST(ConvexPieces, CoverTheLargestDiscAndStar) {
  Dice dice(1);
  for (const double inner : {500, 200}) {
    Outline outline;
    for (int point = 0; point < 1024; ++point) {
      outline.push_back(Vec2{500, 500} +
                        portable::headingVector(point * 360.0 / 1024) * (point % 2 == 0 ? 500 : inner));
    }
    EXPECT_FALSE(findCrossing(outline));
    expectExactCover(outline, 1000, dice);
  }
}

TEST(ConvexPieces, AreFew) {
  Outline disc;
  for (int point = 0; point < 16; ++point) disc.push_back(portable::headingVector(point * 22.5));
  EXPECT_EQ(convexPieces(disc).size(), 1U);
  EXPECT_EQ(convexPieces(Outline{{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 3}, {0, 3}}).size(), 2U);
  EXPECT_EQ(convexPieces(Outline{{0, 0}, {1, 0}, {1, 2}, {3, 2}, {3, 0}, {4, 0}, {4, 3}, {0, 3}}).size(), 3U);
}

TEST(ConvexPieces, PassOverPointsThatRepeatOrLieInLine) {
  const auto pieces =
      convexPieces(Outline{{0.1, 0.1}, {0.2, 0.2}, {0.3, 0.3}, {0.3, 0.3}, {0, 0.3}, {0, 0}, {0.1, 0.1}});
  ASSERT_EQ(pieces.size(), 1U);
  EXPECT_EQ(pieces[0].size(), 3U);
  EXPECT_TRUE(convexPieces(Outline{{0, 0}, {0.1, 0.3}, {0.3, 0.9}}).empty());
  EXPECT_TRUE(convexPieces(Outline{{1, 1}, {1, 1}, {1, 1}}).empty());
}

TEST(Crossings, IncludeAMereTouch) {
  EXPECT_TRUE(findCrossing(Outline{{0, 0}, {4, 4}, {4, 0}, {0, 4}}));
  EXPECT_TRUE(findCrossing(Outline{{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}}));
  EXPECT_FALSE(findCrossing(Outline{{0, 0}, {4, 0}, {4, 4}, {2, 0.001}, {0, 4}}));
}

}  // namespace
}  // namespace xge::test
