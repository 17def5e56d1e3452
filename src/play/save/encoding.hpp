#pragma once

#include <array>
#include <string>
#include <string_view>

#include "play/save/snapshot.hpp"

/// A snapshot as JSON, as docs/saves.md lays it down.
namespace xge::save {

/// In the order of `Side`.
constexpr auto edgeNames = std::to_array<std::string_view>({"top", "bottom", "left", "right"});
/// In the order of `Channel`.
constexpr auto channelNames = std::to_array<std::string_view>(
    {"moveUp", "moveDown", "moveLeft", "moveRight", "accelerateUp", "accelerateDown", "accelerateLeft",
     "accelerateRight", "turnLeft", "turnRight", "thrust"});

/// Throws `Error` if the text would be too large to load.
std::string encode(const Snapshot& snapshot);

/// Throws `Error`, saying what is wrong with the bytes. It needs no game.
Snapshot decode(std::string_view bytes);

}  // namespace xge::save
