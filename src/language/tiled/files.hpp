#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "language/reporter.hpp"
#include "language/tiled/tag.hpp"
#include "picture/mask.hpp"
#include "xge/assets.hpp"

namespace xge::tmx {

/// The files of one map, each read once. It must outlast their tags.
class Files {
public:
  Files(const Element& tiled, const AssetSource& assets, XmlParser parser, Reporter& reporter)
      : tiled_(tiled), assets_(assets), parser_(parser), reporter_(reporter) {}

  /// The `<map>`. Its `Error` has no diagnostics if the fault is the game's own.
  Tag map() { return open(pathFrom("", tiled_.text), "map"); }
  /// The root of the file that an attribute names, which must be a `rootName`.
  Tag follow(const Tag& link, std::string_view attribute, std::string_view rootName);
  /// As the file has it. What Tiled noted may be missing or out of date.
  PixelSize sizeOfImage(const Tag& image);
  /// Of all that have been read.
  std::vector<std::string> paths() const;

private:
  Tag open(const std::string& path, std::string_view rootName);
  void warnOfProperties(const Tag& tag);

  const Element& tiled_;
  const AssetSource& assets_;
  XmlParser parser_;
  Reporter& reporter_;
  std::map<std::string, Document> documents_;
  std::map<std::string, PixelSize> imageSizes_;
  bool hasWarned_ = false;
};

}  // namespace xge::tmx
