#pragma once

#include <cstddef>
#include <cstdint>

#include "base/limits.hpp"

namespace xge::net::limits {

using namespace xge::limits;

constexpr std::size_t guests = 128;
/// Of a game with all of its assets, and of a world as a save.
constexpr std::size_t bundleBytes = fileBytes;
constexpr std::size_t bundleFiles = 4096;
/// Room for a bundle and the paths in it.
constexpr std::size_t parcelBytes = bundleBytes + (std::size_t{1} << 20U);
constexpr std::size_t pieceBytes = std::size_t{16} << 10U;

constexpr std::size_t nameBytes = 32;
constexpr std::size_t chatBytes = 200;

/// Of one seat on one frame. The rest wait.
constexpr std::size_t keysPerFrame = 8;
/// That a client has sent and the server has yet to play.
constexpr std::size_t keysWaiting = 256;
/// So that whatever a client sends fits in one datagram.
constexpr std::size_t keysPerMessage = 64;
constexpr std::size_t framesPerMessage = 1024;
/// A thousand years at the highest frame rate, and exact as a `double`.
constexpr std::uint64_t frame = std::uint64_t{1} << 43U;

/// How far back a client can catch up frame by frame. From further back it is sent a world.
constexpr int rememberedSeconds = 30;

}  // namespace xge::net::limits
