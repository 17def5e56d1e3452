#include "xml/adapters.hpp"

#include <array>

#include "base/spelling.hpp"

namespace xge {
namespace {

// The first is the default.
constexpr auto adapters = std::to_array<Adapter>({
#ifdef XGE_HAS_XERCES
    {XmlParser::xerces, "xerces", parseWithXerces},
#endif
#ifdef XGE_HAS_TINYXML2
    {XmlParser::tinyxml2, "tinyxml2", parseWithTinyxml2},
#endif
#ifdef XGE_HAS_PUGIXML
    {XmlParser::pugixml, "pugixml", parseWithPugixml},
#endif
#ifdef XGE_HAS_RAPIDXML
    {XmlParser::rapidxml, "rapidxml", parseWithRapidxml},
#endif
});

}  // namespace

const Adapter* findAdapter(XmlParser parser) {
  for (const Adapter& adapter : adapters) {
    if (adapter.parser == parser) return &adapter;
  }
  return nullptr;
}

std::vector<std::string_view> xmlParserNames() {
  std::vector<std::string_view> names;
  names.reserve(adapters.size());
  for (const Adapter& adapter : adapters) names.push_back(adapter.name);
  return names;
}

XmlParser defaultXmlParser() { return adapters.front().parser; }

std::optional<XmlParser> findXmlParser(std::string_view name) {
  for (const Adapter& adapter : adapters) {
    if (adapter.name == lowerCase(name)) return adapter.parser;
  }
  return std::nullopt;
}

}  // namespace xge
