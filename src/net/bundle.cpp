#include "net/bundle.hpp"

#include <fmt/format.h>

#include "net/limits.hpp"

namespace xge::net {

void requireSendable(const Bundle& bundle) {
  std::size_t bytes = bundle.text.size();
  for (const auto& [path, content] : bundle.assets) bytes += path.size() + content.size();
  if (bytes <= limits::bundleBytes && bundle.assets.size() <= limits::bundleFiles) return;
  throw Error(
      fmt::format("the game and its {} assets come to {:.1f} MiB; a server can send {} MiB and {} assets",
                  bundle.assets.size(), static_cast<double>(bytes) / (1U << 20U), limits::bundleBytes >> 20U,
                  limits::bundleFiles));
}

Game loadBundle(Bundle bundle, XmlParser parser) {
  requireSendable(bundle);
  LoadResult loaded = loadGame(std::move(bundle.text), bundle.fileName.substr(0, 255),
                               *memoryAssets(std::move(bundle.assets)), parser);
  if (loaded.game) return std::move(*loaded.game);
  loaded.diagnostics.push_back({.message = "the server's game cannot be played"});
  throw Error(std::move(loaded.diagnostics));
}

}  // namespace xge::net
