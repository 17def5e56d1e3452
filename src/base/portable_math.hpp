#pragma once

#include "base/vec2.hpp"

/// Functions that give the same bits on every machine, which the C library's do not promise.
/// Each takes any double, and gives NaN where there is no answer.
namespace xge::portable {

constexpr double pi = 3.14159265358979323846;

double sin(double radians);
double cos(double radians);
double tan(double radians);
double atan2(double y, double x);

/// Exact for whole powers whose result a double can hold.
double pow(double base, double exponent);

/// The unit vector (sin, -cos) of a heading in degrees clockwise from up. Exact at right angles.
Vec2 headingVector(double degrees);

}  // namespace xge::portable
