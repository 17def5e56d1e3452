// In place of iconv, whose tables would be a tenth of every page.

#include "base/transcoding.hpp"

#include "values.hpp"

namespace xge {

std::string transcodeToUtf8(std::string_view bytes, const std::string& encoding) {
  const web::val text = web::val::module_property("transcode")(web::viewOf(bytes), encoding);
  if (text.isUndefined()) throw unknownEncoding(encoding);
  if (text.isNull()) {
    throw EncodingError(fmt::format("the file is not valid {} text; save it as UTF-8", printable(encoding)),
                        "");
  }
  return text.as<std::string>();
}

}  // namespace xge
