#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/source_text.hpp"
#include "xge/diagnostic.hpp"
#include "xge/xml_parser.hpp"

namespace xge {

/// The name of a tag or an attribute. Loading compares these with words more than it does anything else, and
/// a plain string would make a call for each comparison, even if the lengths differ.
struct XmlName : std::string {
  using std::string::string;
  XmlName(std::string text) : std::string(std::move(text)) {}

  friend bool operator==(const XmlName& name, const char* word) {
    return std::string_view(name) == std::string_view(word);
  }
};

struct Attribute {
  XmlName name;  ///< As written, with any prefix.
  std::string value;
};

struct Element {
  XmlName name;
  std::string text;  ///< Its own text and CDATA, joined across comments and children, then trimmed.
  std::vector<Attribute> attributes;
  std::vector<Element> children;
  std::uint32_t offset = 0;  ///< Of its `<` in `Document::source`.

  /// Null if there is none.
  const std::string* attribute(std::string_view attributeName) const {
    for (const Attribute& candidate : attributes) {
      if (candidate.name == attributeName) return &candidate.value;
    }
    return nullptr;
  }
  /// The first of that name, or null.
  const Element* child(std::string_view childName) const {
    for (const Element& candidate : children) {
      if (candidate.name == childName) return &candidate;
    }
    return nullptr;
  }
};

/// Tags that each have a pass through the whole tree, which a large game without them is spared.
struct RareTags {
  bool inks = false;
  bool templates = false;
  bool randoms = false;
};

/// An XML file, the same whichever library read it.
struct Document {
  SourceText source;
  Element root;
  std::optional<Element>
      written;                 ///< The root with its elements in file order, once `root` has been rewritten.
  std::vector<Element> parts;  ///< The roots of the files that it includes, whose texts follow its own.
  RareTags mayHave{true, true, true};
};

/// Gives nothing, and adds errors, if the file is not well-formed XML or passes a limit.
/// It opens no schema, DTD or entity that the file points at. `howItStarts` is told to a file with no tags.
std::optional<Document> readDocument(std::string bytes, std::string fileName, XmlParser parser,
                                     std::vector<Diagnostic>& diagnostics,
                                     std::string_view howItStarts = "a game starts with <game>");

}  // namespace xge
