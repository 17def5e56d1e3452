#include "common/web_page.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "xml/base64.hpp"
#include "xml/xml_encoding.hpp"

namespace xge {
namespace {

constexpr std::string_view titleMark = "<!-- the title, for xge " XGE_VERSION " -->";
constexpr std::string_view filesMark = "<!-- the files -->";

std::string asHtmlText(std::string_view text) {
  std::string html;
  for (const char each : text) html += each == '&' ? "&amp;" : each == '<' ? "&lt;" : std::string(1, each);
  return html;
}

/// A browser knows other encodings than the program does. The mark overrules what a file declares.
std::string inUtf8IfText(const std::string& bytes) {
  const std::string declared = declaredEncoding(bytes);
  return encodingOf(bytes, declared).name == "UTF-8" ? bytes : "\xEF\xBB\xBF" + toUtf8(bytes, declared);
}

/// A line for each, the game's own first. In base64, nothing in them can end the element that holds them.
std::string filesIn(const Bundle& bundle) {
  std::size_t bytes = 0;
  std::string lines;
  const auto add = [&](const std::string& path, const std::string& content) {
    if ((bytes += content.size()) > limits::fileBytes) {
      throw Error(fmt::format("a page can hold {} MiB of a game and its assets, and this has more",
                              limits::fileBytes >> 20U));
    }
    lines += fmt::format("{}:{}\n", encodeBase64(path), encodeBase64(inUtf8IfText(content)));
  };
  add(bundle.fileName, bundle.text);
  for (const auto& [path, content] : bundle.assets) add(path, content);
  return lines;
}

}  // namespace

std::string webPageOf(std::string_view runtime, const Game& game, const Bundle& bundle) {
  const std::size_t title = runtime.find(titleMark);
  const std::size_t files = runtime.find(filesMark, title);
  if (files == std::string_view::npos) {
    throw Error("the web runtime is not that of xge " XGE_VERSION "; build it again with './dev web'");
  }
  const std::size_t afterTitle = title + titleMark.size();
  return fmt::format("{}{}{}{}{}", runtime.substr(0, title), asHtmlText(printable(game.window().title)),
                     runtime.substr(afterTitle, files - afterTitle), filesIn(bundle),
                     runtime.substr(files + filesMark.size()));
}

}  // namespace xge
