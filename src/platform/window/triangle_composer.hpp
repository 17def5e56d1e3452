#pragma once

#include <vector>

#include "platform/window/atlas.hpp"

namespace xge {

/// Draws draw lists on the canvas of a `Graphics`, in as few batches as their order allows.
class TriangleComposer {
public:
  /// A frame that is larger than `largestTexture` is shrunk.
  TriangleComposer(Graphics& graphics, int largestTexture);

  void compose(const DrawList& frame);

private:
  struct Edges;
  struct Point {
    float x = 0, y = 0;
  };

  void addFill(const Edges& edges, Color color);
  void addTile(const Atlas::Tile& tile, const Quad& quad, const Edges& clip);
  void use(const Texture* texture, bool isPage);
  void add(const Edges& edges, Color color, Point from, Point to);
  void flush();

  Graphics& graphics_;
  int largestTexture_;
  Atlas atlas_;
  Point scale_;
  std::vector<std::span<const Atlas::Tile>> tiles_;  ///< Of the frame's pictures, once they are drawn.

  // The batch.
  const Texture* texture_ = nullptr;
  bool isOnPage_ = false;
  std::size_t count_ = 0;
  std::vector<Vertex> corners_ = std::vector<Vertex>(4 * quadsInBatch);
};

}  // namespace xge
