#include "xge/bundle.hpp"

#include "base/asset_paths.hpp"
#include "language/game_file.hpp"

namespace xge {
namespace {

class CollectingAssets final : public AssetSource {
public:
  CollectingAssets(const AssetSource& source, Bundle& bundle) : source_(source), bundle_(bundle) {}

  std::string read(std::string_view path) const override {
    return bundle_.assets[normalAssetPath(std::string(path))] = source_.read(path);
  }

private:
  const AssetSource& source_;
  Bundle& bundle_;
};

}  // namespace

LoadResult loadAndBundle(const std::filesystem::path& file, Bundle& bundle, XmlParser parser) {
  return loadFromDisk(file, [&](std::string bytes, std::string fileName, const AssetSource& assets) {
    return loadAndBundle(std::move(bytes), std::move(fileName), assets, bundle, parser);
  });
}

LoadResult loadAndBundle(std::string bytes, std::string fileName, const AssetSource& assets, Bundle& bundle,
                         XmlParser parser) {
  bundle = {std::filesystem::path(fileName).filename().string(), bytes};
  return loadGame(std::move(bytes), std::move(fileName), CollectingAssets(assets, bundle), parser);
}

}  // namespace xge
