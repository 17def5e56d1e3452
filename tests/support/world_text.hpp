#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/vec2.hpp"
#include "support/game_text.hpp"

/// The tags of outlines, maps and steering. An argument of "" leaves its tag or attribute out.
namespace xge::test {

std::string polygon(const std::vector<Vec2>& points, Value color = "");
std::string shape(std::string_view parts);
/// A `<box>` in a shape.
std::string area(Value x, Value y, Value width, Value height);

/// `rest` is what follows the sprite.
std::string tile(char character, std::string_view className, std::string_view sprite = "",
                 std::string_view rest = "");
std::string place(char character, std::string_view object, std::string_view attributes = "");
/// The rows are parted by spaces.
std::string room(std::string_view rows);
std::string passage(std::string_view direction, std::string_view rows);

/// `rest` is what follows the speed.
std::string chase(std::string_view attributes, Value speed, std::string_view rest = "", Value guard = "");
std::string wander(Value speed, Value degrees = "");
std::string follow(std::string_view attributes, Value speed, const std::vector<Vec2>& points);
std::string attract(std::string_view attributes, Value strength);
std::string turn(Value degrees);
/// An `<x>` and a `<y>`.
std::string xy(Value x, Value y);

}  // namespace xge::test
