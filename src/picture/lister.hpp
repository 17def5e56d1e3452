#pragma once

#include "base/flat_map.hpp"
#include "picture/marks.hpp"
#include "picture/turned_pictures.hpp"

namespace xge {

/// Turns marks into a draw list.
class Lister {
public:
  /// It stays valid until the next call.
  const DrawList& list(const Marks& marks);

private:
  /// Below 0 for one that cannot be drawn.
  int indexOf(const Mark::Face& face);

  DrawList list_;
  TurnedPictures turned_;
  FlatMap<const Picture*, int> indexes_;
};

}  // namespace xge
