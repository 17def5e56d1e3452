#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace xge::bench {

/// A game that can be written at any size, and goes on playing by itself.
struct AwkwardScene {
  std::string_view name;
  std::string_view variant;
  int size = 0;  ///< The largest that is timed.
  std::function<std::string(int size)> xml;
  /// It has this many objects in play for each of its size, and that many more.
  double inPlayForEach = 1, alwaysInPlay = 0;
};

/// Scenes that are hard on the search for touches.
std::vector<AwkwardScene> awkwardMotion();
/// Scenes that are hard on rules, questions and pools.
std::vector<AwkwardScene> awkwardRules();

}  // namespace xge::bench
