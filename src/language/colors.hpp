#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "xge/draw.hpp"

namespace xge {

struct NamedColor {
  std::string_view name;
  Color color;
};

std::span<const NamedColor> namedColors();

/// A name in any letter case, `#rrggbb` or `#rrggbbaa`.
std::optional<Color> parseColor(std::string_view text);

}  // namespace xge
