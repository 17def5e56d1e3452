// In place of zlib, by the page's own library.

#include "language/tiled/inflating.hpp"

#include "values.hpp"

namespace xge::tmx {

Inflated inflated(std::string_view packed, std::size_t most) {
  const web::val outcome = web::val::module_property("inflate")(web::viewOf(packed), most + 1);
  if (outcome.isString()) return {.damage = outcome.as<std::string>()};
  Inflated result{outcome.as<std::string>()};
  result.isTooLong = result.bytes.size() > most;
  return result;
}

}  // namespace xge::tmx
