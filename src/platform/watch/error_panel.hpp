#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "xge/diagnostic.hpp"
#include "xge/draw.hpp"
#include "xge/game.hpp"

namespace xge {

/// Breaks text into at most `mostLines` lines that fit the width, between words where it can. If the text is
/// cut short, the last line ends in "...".
std::vector<std::string> wrapText(std::string_view text, int size, int width, std::size_t mostLines);

/// The first few errors of a game, across the top of its window.
class ErrorPanel {
public:
  /// Warnings are left out. With no errors, the panel is hidden.
  void show(std::span<const Diagnostic> diagnostics, const WindowSettings& window);
  bool isShowing() const { return !panel_.quads.empty(); }

  /// The frame itself, or a copy with the panel on top that lasts until the next call.
  const DrawList& over(const DrawList& frame);

private:
  DrawList panel_;
  DrawList covered_;
};

}  // namespace xge
