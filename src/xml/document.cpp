#include "xml/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "xml/adapters.hpp"
#include "xml/outline.hpp"
#include "xml/tree_builder.hpp"
#include "xml/xml_encoding.hpp"

namespace xge {
namespace {

std::optional<SourceText> decode(std::string bytes, std::string fileName,
                                 std::vector<Diagnostic>& diagnostics) {
  if (bytes.size() > limits::fileBytes) {
    diagnostics.push_back(
        {.file = std::move(fileName),
         .message = fmt::format("the file is larger than the limit of {} MiB", limits::fileBytes >> 20U)});
    return std::nullopt;
  }
  try {
    bytes = toUtf8(bytes, declaredEncoding(bytes));
  } catch (const EncodingError& error) {
    const auto offset = static_cast<std::uint32_t>(error.goodText().size());
    diagnostics.push_back(
        SourceText(std::move(fileName), error.goodText()).diagnose(Severity::error, offset, error.what()));
    return std::nullopt;
  }
  return SourceText(std::move(fileName), std::move(bytes));
}

}  // namespace

std::optional<Document> readDocument(std::string bytes, std::string fileName, XmlParser parser,
                                     std::vector<Diagnostic>& diagnostics, std::string_view howItStarts) {
  const Adapter* const adapter = findAdapter(parser);
  if (adapter == nullptr) {
    diagnostics.push_back(
        {.file = std::move(fileName),
         .message = fmt::format("this build lacks the XML library that was asked for; it has: {}",
                                fmt::join(xmlParserNames(), ", "))});
    return std::nullopt;
  }
  std::optional<SourceText> source = decode(std::move(bytes), std::move(fileName), diagnostics);
  if (!source) return std::nullopt;
  std::optional<Outline> outline = outlineOf(*source, howItStarts, diagnostics);
  if (!outline) return std::nullopt;

  Document document{.source = std::move(*source)};
  TreeBuilder builder(outline->elements, document.root);
  try {
    adapter->parse(outline->markup, builder);
    if (!builder.complete()) throw Error("it stopped early");
  } catch (const Error& error) {
    const std::string message =
        fmt::format("{} cannot read the XML from here on: {}", adapter->name, error.what());
    diagnostics.push_back(document.source.diagnose(Severity::error, builder.lastOffset(), message));
    return std::nullopt;
  }
  return document;
}

}  // namespace xge
