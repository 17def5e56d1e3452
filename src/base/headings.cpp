#include "base/headings.hpp"

#include "base/angles.hpp"

namespace xge {
namespace {

// Fewer are quicker one by one.
constexpr std::size_t fewestForVectors = 3;
constexpr std::size_t lanes = 8;
static_assert(Headings::capacity % lanes == 0);

/// Calls `work(place)` for whole vectors of places, so perhaps for some past the count.
template <typename Work>
void forEachInVectors(Vectors vectors, std::size_t count, Work work) {
  withVectors(vectors, [&]<int>() XGE_INLINED {
    const Work own = work;
    for (std::size_t first = 0, end = count; first < end; first += lanes) {
#pragma omp simd
      for (std::size_t lane = 0; lane < lanes; ++lane) own(first + lane);
    }
  });
}

}  // namespace

void Headings::findDegrees(std::size_t count) {
  if (count < fewestForVectors) {
    for (std::size_t place = 0; place < count; ++place) degrees_[place] = headingOf(way(place));
    return;
  }
  forEachInVectors(vectors_, count, [this](std::size_t place) XGE_INLINED {
    degrees_[place] =
        headingBy([](double y, double x) XGE_INLINED { return portable::angleOf<true>(y, x); }, way(place));
  });
}

void Headings::findWays(std::size_t count) {
  if (count < fewestForVectors) {
    for (std::size_t place = 0; place < count; ++place) {
      setWay(place, portable::headingVector(degrees_[place]));
    }
    return;
  }
  forEachInVectors(vectors_, count, [this](std::size_t place) XGE_INLINED {
    setWay(place, portable::vectorOfSmallHeading(degrees_[place]));
  });
}

}  // namespace xge
