// Choosing the library that reads the XML.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace xge {

/// The library that reads the XML. All of them give the same game. A build may lack some, and loading with
/// one of those gives an error that lists the others.
enum class XmlParser : std::uint8_t { xerces, pugixml, tinyxml2, rapidxml };

/// The parsers in this build, the default first.
std::vector<std::string_view> xmlParserNames();

/// The first in this build.
XmlParser defaultXmlParser();

/// Ignores letter case. Finds only those in this build.
std::optional<XmlParser> findXmlParser(std::string_view name);

}  // namespace xge
