# xge_embed_file(output input function): writes a source file that defines
# `std::span<const unsigned char> xge::function()`, which gives the input's bytes.
function(xge_embed_file output input function)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${input})
  file(READ ${input} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include <span>

namespace xge {

std::span<const unsigned char> @function@() {
  static const unsigned char bytes[] = {@bytes@};
  return bytes;
}

}  // namespace xge
]])
endfunction()
