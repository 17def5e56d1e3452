#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "base/flat_map.hpp"
#include "picture/art.hpp"

namespace xge {

/// A bounded store of what arts look like at the headings that have been asked for.
class TurnedPictures {
public:
  /// Empties it if it has grown large. Call between frames.
  void trim();

  /// The art's own, if it does not turn. Null past the limit on pictures. It lasts until the next call.
  const std::shared_ptr<const Picture>& of(const Art& art, std::uint32_t degrees) {
    return art.turning ? turned(art, degrees) : art.picture;
  }

private:
  using Key = std::pair<const Art*, std::uint32_t>;
  struct KeyHash {
    std::size_t operator()(const Key& key) const { return FlatHash()(key.first) + scrambled(key.second); }
  };
  struct Entry {
    std::shared_ptr<const Art> art;  ///< So that no other can come to have its address.
    std::shared_ptr<const Picture> picture;
  };

  const std::shared_ptr<const Picture>& turned(const Art& art, std::uint32_t degrees);

  FlatMap<Key, Entry, KeyHash> entries_;
  std::size_t pixels_ = 0;
};

}  // namespace xge
