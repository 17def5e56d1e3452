#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "language/reporter.hpp"
#include "picture/glyph_store.hpp"
#include "picture/image.hpp"
#include "sim/look.hpp"
#include "xge/assets.hpp"

namespace xge {

/// Makes each of a game's pictures once. It measures them all before it draws any, so a game past a limit is
/// refused before the memory is taken. Asking for a picture throws `Error` if it passes one.
class ArtStore {
public:
  /// The assets are used only until `drawAll`.
  explicit ArtStore(const AssetSource* assets) : assets_(assets) {}

  /// A store for another seed of the same game, which has every image already and so reads no file.
  static ArtStore after(const ArtStore& earlier);

  std::shared_ptr<const Art> circle(double diameter, Color color);
  std::shared_ptr<const Art> rectangle(Vec2 size, Color color);
  std::shared_ptr<const Art> text(std::string_view words, int size, Color color);
  std::shared_ptr<const LiveFont> font(const std::vector<std::string>& words, int size);
  /// Of lines, a bitmap or a polygon.
  std::shared_ptr<const Art> drawing(const Drawing& drawing, bool turns);
  std::shared_ptr<const Art> image(const Element& path, Flip flip);

  // These make an art from another of this store's.

  /// The part must lie within the sheet. Another seed may ask for another part, so the sheet is kept.
  std::shared_ptr<const Art> cutOut(const std::shared_ptr<const Art>& sheet, const Crop& part, int scale,
                                    int quarters, Flip flip);
  /// An image, as a heading turns it.
  std::shared_ptr<const Art> turning(const std::shared_ptr<const Art>& image);
  /// The box is at least as large as the art.
  std::shared_ptr<const Art> centredIn(PixelSize box, const std::shared_ptr<const Art>& art);
  /// Left to right, at the same size.
  std::shared_ptr<const Art> mirrored(const std::shared_ptr<const Art>& art);

  /// Until this, an art has only its size. If the game has failed already, it only looks for damaged images.
  void drawAll(Reporter& reporter);

private:
  struct Order {
    PixelSize size;
    std::function<void(Art&)> draw;
    const Element* imagePath = nullptr;
    double paint = 0;  ///< In pixels, if its parts can lie on each other.
  };

  std::shared_ptr<const Art> keep(const std::string& key, const std::function<Order()>& measure);
  void reserve(PixelSize size);
  void reservePaint(double pixels);

  const AssetSource* assets_;
  const ArtStore* earlier_ = nullptr;
  std::unordered_map<std::string, std::shared_ptr<const Art>> arts_;
  std::vector<std::pair<std::shared_ptr<Art>, Order>> undrawn_;
  std::map<std::pair<int, std::vector<std::string>>, std::shared_ptr<const LiveFont>> fonts_;
  /// The box of one need not be whole pixels wide, so it is mirrored by its points.
  std::unordered_map<const Art*, Polygon> uprightPolygons_;
  GlyphStore glyphs_;
  std::size_t bytes_ = 0;
  double paint_ = 0;
  bool overBudget_ = false;
};

}  // namespace xge
