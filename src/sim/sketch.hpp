#pragma once

#include <cstddef>
#include <memory>
#include <utility>

#include "base/flat_map.hpp"
#include "base/limits.hpp"
#include "sim/look.hpp"
#include "xge/draw.hpp"

namespace xge {

/// A draw list in the making. Places are in the window. It keeps a bounded store of the turned pictures that
/// it has made.
class Sketch {
public:
  DrawList list;

  void begin(Vec2 window, Color background);
  /// Call before the arts that it has drawn go.
  void forgetTurned();

  void addRectangle(Vec2 place, Vec2 size, Color color);
  /// The part of it that lies in the window, as one rectangle for each run of pixels.
  void addLine(Vec2 from, Vec2 way, int thickness, Color color);
  void addArt(const Art& art, int degrees, Vec2 place);

  bool isFull() const { return list.quads.size() >= limits::quads; }
  /// Leaves out the rearmost quads, if a renderer would take too long over them all.
  void dropExcessPaint();

  // These two change the quads from `first` on.
  /// They were drawn as if that part of the window were its top left, and are cut off at its sides.
  void moveInto(std::size_t first, Vec2 place, Vec2 size);
  void fade(std::size_t first, double opacity);

private:
  using Turn = std::pair<const Art*, int>;
  struct TurnHash {
    std::size_t operator()(const Turn& turn) const {
      return FlatHash()(turn.first) + scrambled(static_cast<std::uint64_t>(turn.second));
    }
  };

  Quad& addQuad(int x, int y, int width, int height);

  FlatMap<const Picture*, int> listed_;
  const Picture* latest_ = nullptr;  ///< The last that was added, which is often the next.
  int latestIndex_ = 0;
  FlatMap<Turn, std::shared_ptr<const Picture>, TurnHash> turned_;
  std::size_t turnedPixels_ = 0;
};

}  // namespace xge
