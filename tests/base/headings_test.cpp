#include "base/headings.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <random>

namespace xge {
namespace {

std::uint64_t bitsOf(double value) { return std::bit_cast<std::uint64_t>(value); }

TEST(Headings, AreNormalFromAnyTurn) {
  for (const double degrees : {0.0, 0.25, 180.0, 359.5}) {
    for (const double turns : {-1000, -2, -1, 0, 1, 2, 1000}) {
      EXPECT_EQ(bitsOf(normalHeading(degrees + 360 * turns)), bitsOf(degrees));
    }
  }
  EXPECT_EQ(normalHeading(-0x1p-80), 0);
}

TEST(Headings, GetTheSameBitsInAnyVectorsAsAlone) {
  std::mt19937_64 random(1);  // NOLINT(*-msc32-c,*-msc51-cpp): the same numbers on every run
  const auto any = [&] {
    const double fraction = static_cast<double>(static_cast<std::int64_t>(random())) * 0x1p-63;
    return random() % 4 == 0 ? std::round(2 * fraction)
                             : std::ldexp(fraction, static_cast<int>(random() % 40) - 20);
  };
  for (const Vectors vectors : {Vectors::basic, Vectors::avx2, Vectors::avx512}) {
    Headings headings(vectors);
    for (std::size_t round = 0; round < 2000; ++round) {
      const std::size_t count = round % (Headings::capacity + 1);
      std::array<Vec2, Headings::capacity> ways;
      for (std::size_t place = 0; place < count; ++place) {
        headings.setWay(place, ways[place] = {any(), any()});
      }
      headings.findDegrees(count);
      headings.findWays(count);
      for (std::size_t place = 0; place < count; ++place) {
        const double degrees = headingOf(ways[place]);
        ASSERT_EQ(bitsOf(headings.degrees(place)), bitsOf(degrees)) << ways[place].x << ", " << ways[place].y;
        ASSERT_EQ(bitsOf(headings.way(place).x), bitsOf(portable::headingVector(degrees).x)) << degrees;
        ASSERT_EQ(bitsOf(headings.way(place).y), bitsOf(portable::headingVector(degrees).y)) << degrees;
      }
    }
  }
}

}  // namespace
}  // namespace xge
