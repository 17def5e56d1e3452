#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace xge {

/// The library that reads the XML. All of them give the same game.
enum class XmlParser : std::uint8_t { xerces, pugixml };

/// The parsers in this build, the default first.
std::vector<std::string_view> xmlParserNames();

/// Ignores letter case.
std::optional<XmlParser> findXmlParser(std::string_view name);

}  // namespace xge
