#include <cmath>

#include "fuzz/fuzzer.hpp"
#include "fuzz/subjects.hpp"

void xge::fuzz::take(std::string_view input) {
  static const World world = subjects().front().start(0);
  const std::uint64_t before = world.hash();
  const double value = world.evaluate(world.compile(input));
  const double again = world.evaluate(world.compile(input));
  require(value == again || (std::isnan(value) && std::isnan(again)), "an expression has one value");
  require(world.hash() == before, "asking changes nothing");
}
