#pragma once

#include <map>
#include <memory>

#include "picture/marks.hpp"

namespace xge {

/// Turns a draw list back into marks, for one who has only the list. Its sides are within the limit on
/// pictures.
class Marker {
public:
  /// They stay valid until the next call.
  const Marks& mark(const DrawList& list);

private:
  Marks marks_;
  /// A picture keeps its art for as long as anything else holds that.
  std::map<const Picture*, std::weak_ptr<const Art>> arts_;
};

}  // namespace xge
