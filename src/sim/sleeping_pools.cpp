#include "sim/sleeping_pools.hpp"

#include <algorithm>

namespace xge {
namespace {

// Fewer are quicker to copy than to leave out.
constexpr std::uint32_t fewestInAPool = 64;

}  // namespace

std::vector<Range> sleepingPoolsOf(const Model& model) {
  std::vector<Range> pools;
  // Texts are measured and placed, and a key is let go of, whether or not their objects are alive.
  const auto isPlain = [](const Part& part) { return part.text == none && part.firstHome == none; };
  for (const Family& family : model.families) {
    const Range objects = family.objects;
    if (!family.startsInPlay && objects.size() >= fewestInAPool && objects.end <= model.movableCount &&
        model.objects[objects.first].motor == none &&
        std::ranges::all_of(family.parts.of(model.parts), isPlain)) {
      pools.push_back(objects);
    }
  }
  return pools;
}

}  // namespace xge
