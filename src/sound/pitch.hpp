#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace xge {

constexpr double lowestPitch = 1;
constexpr double highestPitch = 20'000;

/// A note's name, such as "C#4", or a number, in hertz. A number may be out of range.
std::optional<double> parsePitch(std::string_view text);

/// For a text that is no pitch: "; did you mean ...?", or nothing.
std::string suggestPitch(std::string_view text);

}  // namespace xge
