#include "sim/fence.hpp"

#include <cmath>
#include <limits>

namespace xge {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double justOverZero = std::numeric_limits<double>::min();

}  // namespace

Fence::Fence(const Model& model, const Family& family)
    : least_{-infinity, -infinity}, most_{infinity, infinity} {
  const unsigned ruled = family.objects.empty() ? 0 : model.objects[family.objects.first].edges;
  for (const Side edge : sidesInOrder) {
    if ((ruled & maskOf(edge)) == 0) continue;
    const Axis axis = axisOf(edge);
    const bool onlyWraps = (family.wrappingEdges & maskOf(edge)) != 0;
    if (signOf(edge) < 0) {
      least_[axis] = onlyWraps ? justOverZero : 0;
      leastShare_[axis] = onlyWraps ? 1 : 0;
    } else {
      most_[axis] = onlyWraps ? std::nextafter(model.world[axis], 0.0) : model.world[axis];
      mostShare_[axis] = onlyWraps ? 0 : 1;
    }
  }
}

}  // namespace xge
