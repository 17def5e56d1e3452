// In place of utf8proc, whose tables would be a third of every page.

#include "base/accents.hpp"

#include "values.hpp"

namespace xge {
namespace {

std::string normalised(const std::string& text, const std::string& form) {
  return web::val(text).call<std::string>("normalize", form);
}

}  // namespace

std::string withAccentsJoined(const std::string& text) { return normalised(text, "NFC"); }
std::string withAccentsApart(const std::string& text) { return normalised(text, "NFD"); }

}  // namespace xge
