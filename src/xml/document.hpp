#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/source_text.hpp"
#include "xge/diagnostic.hpp"
#include "xge/xml_parser.hpp"

namespace xge {

struct Attribute {
  std::string name;  ///< As written, with any prefix.
  std::string value;
};

struct Element {
  std::string name;
  std::string text;  ///< Its own text and CDATA, joined across comments and children, then trimmed.
  std::vector<Attribute> attributes;
  std::vector<Element> children;
  std::uint32_t offset = 0;  ///< Of its `<` in `Document::source`.

  /// Null if there is none.
  const std::string* attribute(std::string_view attributeName) const;
  /// The first of that name, or null.
  const Element* child(std::string_view childName) const;
};

/// An XML file, the same whichever library read it.
struct Document {
  SourceText source;
  Element root;
  std::optional<Element>
      written;                 ///< The root with its elements in file order, once `root` has been rewritten.
  std::vector<Element> parts;  ///< The roots of the files that it includes, whose texts follow its own.
};

/// Gives nothing, and adds errors, if the file is not well-formed XML or passes a limit.
/// It opens no schema, DTD or entity that the file points at. `howItStarts` is told to a file with no tags.
std::optional<Document> readDocument(std::string bytes, std::string fileName, XmlParser parser,
                                     std::vector<Diagnostic>& diagnostics,
                                     std::string_view howItStarts = "a game starts with <game>");

}  // namespace xge
