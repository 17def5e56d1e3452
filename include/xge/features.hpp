// A world's objects as a fixed number of floats.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "xge/world.hpp"

namespace xge {

/// A game's objects as a fixed number of floats, for programs that learn to play: a row of `columns` for each
/// object that can move or change its shape, and then only `present` for each of the others. It never
/// changes, so copies are cheap and threads may share it.
class Features {
public:
  /// As in `ObjectInfo`. `present` is 1 for an object that is in play and shown; any other's row is all 0.
  static constexpr std::array<std::string_view, 8> columns{"x",     "y",      "vx",      "vy",
                                                           "width", "height", "heading", "present"};

  /// Of every object that can collide or has an action. It serves all worlds of that world's game.
  explicit Features(const World& world);
  /// Of these objects, groups, members, cells and classes. Throws `Error` for a name that gives no object.
  Features(const World& world, const std::vector<std::string>& names);

  /// The objects that have a row, in object order, as indexes for `World::object`.
  std::span<const std::size_t> rows() const;
  /// The same for those that have only their `present`.
  std::span<const std::size_t> flags() const;
  /// How many floats there are.
  std::size_t size() const;

  /// Allocates nothing. Throws `Error` if `out` is not of `size()`, if the world is of another game, or if
  /// its seed gives one of the chosen grids another size.
  void write(const World& world, std::span<float> out) const;

private:
  class Layout;
  std::shared_ptr<const Layout> layout_;
};

}  // namespace xge
