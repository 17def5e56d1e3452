#pragma once

#include <cstddef>
#include <cstdint>

namespace xge::limits {

/// Divides the limits on work and memory. A fuzzer then reaches them, and a slow run means work that none
/// bounds.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr std::size_t shrinking = 128;
#else
constexpr std::size_t shrinking = 1;
#endif

constexpr std::size_t fileBytes = std::size_t{64} << 20U;
/// Of one file's problems, those that are listed.
constexpr std::size_t diagnostics = 10'000;
constexpr int elementDepth = 64;
constexpr std::size_t attributes = 64;
constexpr std::size_t nameCharacters = 256;
constexpr std::size_t objects = 2'000'000 / shrinking;
constexpr std::size_t variables = 32'000'000 / shrinking;
/// The tags that say what an object does, counted for each member and cell, as a frame may look at them all.
constexpr std::size_t conductTags = 256'000'000 / shrinking;
/// The limits on objects and on an expression's length would together allow minutes of work.
constexpr std::size_t startingOperations = 256'000'000 / shrinking;
constexpr std::size_t inheritedTags = 2'000'000 / shrinking;
constexpr std::size_t inheritedBytes = fileBytes;
constexpr std::size_t tiles = 16'000'000 / shrinking;
constexpr std::size_t tileKinds = 65'535;
/// Of the tiles and sprites that one Tiled map stands for.
constexpr std::size_t tiledTags = 4'000'000 / shrinking;
constexpr std::size_t rulesTimesTileClasses = 16'000'000 / shrinking;
/// Over all states, the objects and groups that they show by class or with a map.
constexpr std::size_t showings = 16'000'000 / shrinking;
constexpr double scroll = 16;
/// Of a wrapping world, or a background in one, along a side of the window.
constexpr int repeatsInWindow = 16;
constexpr int worldSide = 1'000'000'000;
constexpr int pictureSide = 16'384;
constexpr std::size_t pictureBytes = (std::size_t{1} << 30U) / shrinking;
/// Of one drawn frame.
constexpr std::size_t quads = 16'000'000 / shrinking;
/// Counted each time that they are painted over: in one drawn frame, and in all of a game's lines and texts.
constexpr std::uint64_t paintedPixels = 4'000'000'000 / shrinking;
constexpr std::size_t polygonPoints = 1024;
constexpr std::size_t shapePieces = 1024;
/// Of one sound of notes, and of all sound files together.
constexpr int soundSeconds = 1200;
constexpr std::size_t soundFileBytes = std::size_t{256} << 20U;
constexpr std::size_t expressionBytes = std::size_t{64} << 10U;
constexpr int expressionDepth = 200;
constexpr std::size_t touchesPerFrame = 16'000'000 / shrinking;
/// Bounds the search for touches, which in a crush can cost far more than the touches that it finds.
constexpr std::size_t testsPerFrame = 128'000'000 / shrinking;
constexpr std::size_t commandsPerFrame = 16'000'000 / shrinking;
/// Of commands that run others, and of formulas and questions that read others.
constexpr int nesting = 64;
constexpr std::size_t lastingTouches = 65'536;
constexpr std::size_t lastingTouchesForEach = 16;
constexpr std::size_t modes = 65'536;
constexpr std::size_t seats = 16;
/// Names of the actions of an object, in a game whose minds hold them.
constexpr std::size_t bodyActions = 64;
constexpr std::size_t textNumbers = 8;
constexpr int tetherThickness = 256;
constexpr double coordinate = 1e9;
constexpr std::uint32_t stateStack = 256;

}  // namespace xge::limits
