#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "collide/box_index.hpp"
#include "collide/geometry.hpp"
#include "collide/pixels.hpp"
#include "collide/wrap.hpp"
#include "engine/dice.hpp"

// The oracle shares the engine's geometry, so the geometry is held to plain sampling here.
namespace xge::test {
namespace {

Vec2 anyVector(Dice& dice, double least, double most) {
  return {dice.real(least, most), dice.real(least, most)};
}

Figure anyFigure(Dice& dice) {
  Figure figure{anyVector(dice, 0, 40), anyVector(dice, 1, 20), dice.oneIn(2)};
  if (figure.round) figure.size.y = figure.size.x;
  return figure;
}

/// The distance between two figures as rounded boxes, negative when they overlap.
double plainGap(const Figure& a, const Figure& b) {
  const auto half = [](const Figure& figure) { return figure.round ? Vec2{} : figure.size * 0.5; };
  const auto radius = [](const Figure& figure) { return figure.round ? figure.radius() : 0; };
  const Vec2 apart = a.centre() - b.centre();
  const Vec2 gap = Vec2{std::abs(apart.x), std::abs(apart.y)} - half(a) - half(b);
  return std::hypot(std::max(gap.x, 0.0), std::max(gap.y, 0.0)) + std::min(std::max(gap.x, gap.y), 0.0) -
         radius(a) - radius(b);
}

Figure moved(Figure figure, Vec2 shift) {
  figure.position = figure.position + shift;
  return figure;
}

TEST(Geometry, ASweepFindsTheFirstTouch) {
  Dice dice(1);
  int hits = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    const Figure a = anyFigure(dice);
    const Figure b = anyFigure(dice);
    const Vec2 velocity = anyVector(dice, -50, 50);
    const auto contact = sweep(a, b, velocity, 1);
    ASSERT_EQ(contact && contact->overlapping, plainGap(a, b) < 0) << trial;
    if (contact && contact->overlapping) {
      ASSERT_NEAR(contact->depth, -plainGap(a, b), 1e-9) << trial;
      ASSERT_NEAR(plainGap(moved(a, contact->normal * contact->depth), b), 0, 1e-9) << trial;
      continue;
    }
    const double end = contact ? contact->time : 1;
    for (int sample = 0; sample <= 100; ++sample) {
      ASSERT_GT(plainGap(moved(a, velocity * (end * sample / 100)), b), -1e-5) << trial;
    }
    if (!contact) continue;
    ++hits;
    ASSERT_NEAR(plainGap(moved(a, velocity * end), b), 0, 1e-9) << trial;
    ASSERT_NEAR(plainGap(moved(a, velocity * end + contact->normal), b), 1, 1e-9) << trial;
    ASSERT_LT(dot(contact->normal, velocity), 0) << trial;
  }
  EXPECT_GT(hits, 300);
}

TEST(Wrap, FindsTheSameShortWayOnBothAxesAtOnce) {
  for (const Wrap wrap : {Wrap{{640, 0}}, Wrap{{0, 333.3}}, Wrap{{100.1, 7}}}) {
    for (int quarters = -12; quarters <= 12; ++quarters) {
      const Vec2 way = (wrap.period + Vec2{wrap.period.x == 0 ? 5.0 : 0, 0}) * (quarters / 4.0);
      for (const double towards : {-1e9, 1e9}) {
        for (const Vec2 near : {way, {std::nextafter(way.x, towards), std::nextafter(way.y, towards)}}) {
          EXPECT_TRUE(vec2Of(wrap.shortest(duoOf(near))) == wrap.shortest(near)) << near.x << ", " << near.y;
        }
      }
    }
  }
}

TEST(Pixels, MasksMeetWhereTwoSolidPixelsDo) {
  Dice dice(2);
  const auto anyPicture = [&] {
    Picture picture{dice.between(1, 150), dice.between(1, 4)};
    for (int pixel = 0; pixel < picture.width * picture.height; ++pixel) {
      picture.pixels.push_back(dice.oneIn(10) ? Color{0, 0, 0, 255} : Color{});
    }
    return picture;
  };
  const auto solidAt = [](const Picture& picture, double x, double y) {
    return x >= 0 && y >= 0 && x < picture.width && y < picture.height &&
           picture.pixels[static_cast<std::size_t>(std::floor(y) * picture.width + std::floor(x))].a != 0;
  };
  int meetings = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Picture a = anyPicture();
    const Picture b = anyPicture();
    const Vec2 offset{dice.real(-100, 100), dice.real(-3, 3)};
    bool expected = false;
    for (int y = 0; y < a.height; ++y) {
      for (int x = 0; x < a.width; ++x) {
        expected |= solidAt(a, x, y) && solidAt(b, offset.x + x + 0.5, offset.y + y + 0.5);
      }
    }
    const std::array masks{maskOf(a), maskOf(b)};
    const std::array patches{Patch{masks[0].view()}, Patch{masks[1].view()}};
    const Stencil first{{{offset, {1.0 * a.width, 1.0 * a.height}}}, std::span(patches).first(1)};
    const Stencil second{{{{}, {1.0 * b.width, 1.0 * b.height}}}, std::span(patches).last(1)};
    ASSERT_EQ(pixelsOverlap(first, second), expected) << trial;
    meetings += expected ? 1 : 0;
  }
  EXPECT_GT(meetings, 200);
}

TEST(BoxIndex, FindsWhatAListFinds) {
  Dice dice(3);
  for (int trial = 0; trial < 60; ++trial) {
    const Vec2 world{dice.among({50.0, 500.0, 1e5}), dice.among({10.0, 500.0})};
    const double corner = dice.among({0.0, -300.0, 9e8});
    const bool mixedSizes = dice.oneIn(2);
    const auto anyBounds = [&] {
      const Vec2 place{corner + dice.real(0, world.x), dice.real(0, world.y)};
      const Vec2 size =
          anyVector(dice, 2, 6) * (mixedSizes ? dice.among({0.0, 0.1, 1.0, 1.0, 1.0, 8.0, 200.0}) : 1);
      return Bounds::swept(place, size, {});
    };
    std::vector<Bounds> boxes(static_cast<std::size_t>(dice.between(1, 300)));
    BoxIndex index(boxes.size());
    index.fill([&](auto add) {
      for (std::uint32_t id = 0; id < boxes.size(); ++id) add(id, boxes[id] = anyBounds());
    });
    index.sort();

    std::set<std::pair<std::uint32_t, std::uint32_t>> pairs;
    struct Sink final : BoxIndex::PairSink {
      bool take(std::span<BoxIndex::IdPair> some) override {
        for (const auto [a, b] : some) {
          if (a != b) pairs->insert(std::minmax(a, b));
        }
        return true;
      }
      Trail trailOf(std::uint32_t /*id*/) const override { return {}; }

      std::set<std::pair<std::uint32_t, std::uint32_t>>* pairs = nullptr;
    } sink;
    sink.pairs = &pairs;
    ASSERT_TRUE(index.findPairs(sink));
    std::size_t expectedPairs = 0;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
      for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
        if (!boxes[a].meets(boxes[b])) continue;
        ++expectedPairs;
        ASSERT_TRUE(pairs.contains({a, b})) << trial;
      }
    }
    ASSERT_LE(pairs.size(), expectedPairs + 6 * boxes.size()) << trial;

    for (int change = 0; change < 250; ++change) {
      const auto id = static_cast<std::uint32_t>(dice.between(0, static_cast<int>(boxes.size()) - 1));
      const Bounds old = boxes[id];
      boxes[id] = dice.oneIn(2) ? anyBounds()
                                : Bounds::swept({old.left, old.top}, {old.width(), old.height()},
                                                anyVector(dice, -3, 3));
      index.update(id, boxes[id]);
      const Bounds area = dice.oneIn(2) ? anyBounds() : boxes[id];
      std::vector<bool> found(boxes.size());
      index.search(area, [&](std::uint32_t other) { found[other] = true; });
      for (std::size_t other = 0; other < boxes.size(); ++other) {
        ASSERT_EQ(found[other], boxes[other].meets(area)) << trial;
      }
    }
  }
}

Trail anyTrail(Dice& dice, double corner, double side, double speed) {
  const Vec2 place = anyVector(dice, corner, corner + side);
  const double size = dice.among({0.0, 1.0, 4.0, 30.0});
  return {place, {size, size}, anyVector(dice, -speed, speed)};
}

TEST(BoxIndex, FindsAllThatLieAlongATrail) {
  Dice dice(4);
  int met = 0;
  int leftOut = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const double corner = dice.among({0.0, -300.0, 9e8});
    std::vector<Trail> boxes(1000);
    BoxIndex index(boxes.size());
    index.fill([&](auto add) {
      for (std::uint32_t id = 0; id < boxes.size(); ++id) {
        add(id, (boxes[id] = anyTrail(dice, corner, 800, 0)).bounds());
      }
    });
    index.sort();
    for (std::uint32_t moved = 0; moved < 30; ++moved) {
      boxes[moved].position = boxes[moved].position + anyVector(dice, -3, 3);
      index.update(moved, boxes[moved].bounds());
      const Trail trail = anyTrail(dice, corner, 800, 900);
      std::vector<bool> found(boxes.size());
      index.search(
          trail.bounds(), [&](std::uint32_t id) { found[id] = true; }, &trail);
      for (std::size_t id = 0; id < boxes.size(); ++id) {
        const bool meets =
            sweep(Figure{trail.position, trail.size}, {boxes[id].position, boxes[id].size}, trail.shift, 1)
                .has_value();
        ASSERT_TRUE(found[id] || !meets) << trial;
        met += meets ? 1 : 0;
        leftOut += !found[id] && boxes[id].bounds().meets(trail.bounds()) ? 1 : 0;
      }
    }
  }
  EXPECT_GT(met, 1000);
  EXPECT_GT(leftOut, met);
}

TEST(Trails, ComeCloseJustWhenTheirFiguresTouch) {
  Dice dice(5);
  int touches = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    const double corner = dice.among({0.0, 9e8});
    const double speed = dice.among({0.0, 3.0, 100.0});
    const Trail a = anyTrail(dice, corner, 50, speed).padded({0.5, 0.5});
    const Trail b = anyTrail(dice, corner, 50, speed);
    for (const bool round : {false, true}) {
      const auto touch = [&](const Trail& mine) {
        return sweep(Figure{mine.position, mine.size, round}, {b.position, b.size, round}, a.shift - b.shift,
                     1)
            .has_value();
      };
      const bool isClose = round ? circlesComeClose(a, b) : boxesComeClose(a, b);
      ASSERT_TRUE(isClose ? touch(a.padded({0.01, 0.01})) : !touch(a.padded())) << trial;
      touches += isClose ? 1 : 0;
    }
  }
  EXPECT_GT(touches, 1000);
}

}  // namespace
}  // namespace xge::test
