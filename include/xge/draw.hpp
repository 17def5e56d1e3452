// Pictures and draw lists, and drawing those to memory, a PNG or a GIF.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

namespace xge {

/// Alpha is straight, not premultiplied.
struct Color {
  std::uint8_t r = 0, g = 0, b = 0, a = 0;

  bool operator==(const Color&) const = default;
};

/// Pixels in memory: `width` times `height` of them.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;  ///< Row by row from the top.
};

/// A picture or a part of one, unscaled, or a filled rectangle, on whole pixels. It may reach outside the
/// window.
struct Quad {
  int x = 0, y = 0, width = 0, height = 0;
  int picture = -1;  ///< An index into `DrawList::pictures`, or -1 to fill with `color`.
  Color color;
  int cropX = 0, cropY = 0;    ///< The pixel of the picture that its top left shows.
  std::uint8_t opacity = 255;  ///< Of a picture.
};

/// One frame, back to front.
struct DrawList {
  int width = 0;
  int height = 0;
  Color background;
  /// A picture never changes, so a backend may keep its upload for as long as the picture lives.
  std::vector<std::shared_ptr<const Picture>> pictures;
  std::vector<Quad> quads;
};

/// Draws in software. `canvas` takes the list's size, and every pixel of it ends opaque.
void render(const DrawList& list, Picture& canvas);

/// Throws `Error` if the file cannot be written; an earlier file of that name then stays as it was.
void savePng(const Picture& picture, const std::filesystem::path& file);

/// Writes an animated GIF in real time, leaving out the frames that the format is too slow to show.
class GifWriter {
public:
  GifWriter(const std::filesystem::path& file, int width, int height, int framesPerSecond);
  ~GifWriter();

  /// Call once for each frame of the game. The writer renders those that it keeps.
  void add(const DrawList& frame);
  /// Puts the file in place. Throws `Error` if it cannot be written.
  void finish();

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge
