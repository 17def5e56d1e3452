#pragma once

#include <span>
#include <string_view>

#include "sim/id_set.hpp"

/// The simple things that a save says of an object. Their names are a stored format.
namespace xge {
class WorldView;
}

namespace xge::save {

struct Measure {
  std::string_view name;
  double least;
  double most;
  /// Null if nothing in the game can change this about the object.
  double* (*find)(const WorldView& world, ObjectId id);
  bool isPlace = false;  ///< The size of a text may decide it.
};

struct Switch {
  std::string_view name;
  bool (*read)(const WorldView& world, ObjectId id);
  /// Gives false, and does nothing, if the game cannot have the object so.
  bool (*write)(const WorldView& world, ObjectId id, bool value);
};

std::span<const Measure> measures();
/// In the order in which they must be written.
std::span<const Switch> switches();

}  // namespace xge::save
