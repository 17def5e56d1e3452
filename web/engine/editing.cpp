#include "editing.hpp"

#include "base/encoding.hpp"
#include "xge/completion.hpp"
#include "xml/xml_encoding.hpp"

namespace xge::web {

val textOfFile(const std::string& bytes) {
  try {
    return val(toUtf8(bytes, declaredEncoding(bytes)));
  } catch (const EncodingError&) {
    return val::null();
  }
}

val completionsAt(const std::string& text, std::size_t cursor, const val& otherFiles) {
  const auto others = emscripten::vecFromJSArray<std::string>(otherFiles);
  const Completions found =
      complete(text, cursor, std::vector<std::string_view>(others.begin(), others.end()));
  const val items = arrayOf(found.items, [](const Completion& item) {
    return objectOf({{"label", item.label},
                     {"help", item.help},
                     {"text", item.text},
                     {"blanks", val::array(item.blanks)}});
  });
  return objectOf(
      {{"from", found.from}, {"to", found.to}, {"isExpression", found.isExpression}, {"items", items}});
}

std::string helpOn(const std::string& text, std::size_t place) { return helpAt(text, place); }

}  // namespace xge::web
