#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "picture/image.hpp"
#include "sim/look.hpp"
#include "xge/assets.hpp"

namespace xge {

/// Draws each of a game's pictures once, within the limits. Its functions throw `Error` past a limit.
class ArtStore {
public:
  explicit ArtStore(const AssetSource* assets) : assets_(assets) {}

  /// A store for another seed of the same game, which has every image already and so reads no file.
  static ArtStore after(const ArtStore& earlier);

  std::shared_ptr<const Art> circle(double diameter, Color color);
  std::shared_ptr<const Art> text(std::string_view words, int size, Color color);
  std::shared_ptr<const Art> drawing(Drawing drawing, bool turns);
  std::shared_ptr<const Art> image(const std::string& path, Flip flip);

private:
  std::shared_ptr<const Art> keep(const std::string& key, const std::function<Art()>& make);
  void reserve(PixelSize size);
  Art drawn(PixelSize size, const std::function<Picture()>& draw);

  const AssetSource* assets_;
  const ArtStore* earlier_ = nullptr;
  std::unordered_map<std::string, std::shared_ptr<const Art>> arts_;
  std::size_t bytes_ = 0;
};

}  // namespace xge
