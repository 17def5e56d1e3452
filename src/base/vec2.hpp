#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace xge {

enum Axis : std::uint8_t { xAxis, yAxis };

struct Vec2 {
  double x = 0;
  double y = 0;

  constexpr double& operator[](Axis axis) { return axis == xAxis ? x : y; }
  constexpr double operator[](Axis axis) const { return axis == xAxis ? x : y; }
  bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// By their bits but for the signs, which takes one branch where comparing takes two for each number.
constexpr bool isZero(double a) { return std::bit_cast<std::uint64_t>(a) << 1U == 0; }
constexpr bool isZero(Vec2 a) {
  return (std::bit_cast<std::uint64_t>(a.x) | std::bit_cast<std::uint64_t>(a.y)) << 1U == 0;
}
inline double lengthOf(Vec2 a) { return std::sqrt(dot(a, a)); }
/// Of length 1, or zero for zero.
inline Vec2 directionOf(Vec2 a) {
  const double length = lengthOf(a);
  return length == 0 ? Vec2{} : Vec2{a.x / length, a.y / length};
}

}  // namespace xge
