#include "base/accents.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace xge {
namespace {

std::string normalised(const std::string& text, utf8proc_option_t form) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &result, form);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  return size < 0 ? text : std::string(result, result + size);
}

}  // namespace

std::string withAccentsJoined(const std::string& text) { return normalised(text, UTF8PROC_COMPOSE); }
std::string withAccentsApart(const std::string& text) { return normalised(text, UTF8PROC_DECOMPOSE); }

}  // namespace xge
