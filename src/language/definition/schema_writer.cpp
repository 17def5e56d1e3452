#include <fmt/format.h>

#include <string>

#include "language/definition/definition.hpp"
#include "xge/game.hpp"

namespace xge {
namespace {

using namespace definition;

std::string documentation(std::string_view meaning) {
  return fmt::format("<xs:annotation><xs:documentation><![CDATA[{}]]></xs:documentation></xs:annotation>",
                     meaning);
}

std::string occurrences(int least, int most) {
  std::string text;
  if (least != 1) text += fmt::format(R"( minOccurs="{}")", least);
  if (most == many) text += R"( maxOccurs="unbounded")";
  return text;
}

std::string enumeration(const std::vector<std::string_view>& words) {
  std::string text = R"(<xs:restriction base="xs:token">)";
  for (const std::string_view word : words) text += fmt::format(R"(<xs:enumeration value="{}"/>)", word);
  return text + "</xs:restriction>";
}

std::string restrictionOf(const Type& type) {
  if (type.content == Content::word) return enumeration(type.words);
  if (type.content == Content::boolean) return R"(<xs:restriction base="xs:boolean"/>)";
  if (type.content != Content::whole) return R"(<xs:restriction base="xs:string"/>)";
  return fmt::format(
      R"(<xs:restriction base="xs:integer"><xs:minInclusive value="{}"/><xs:maxInclusive value="{}"/></xs:restriction>)",
      type.least, type.most);
}

std::string slotOf(const Slot& slot) {
  const auto element = [&](const Child& child, const std::string& counts) {
    return fmt::format(R"(<xs:element name="{}" type="{}"{}/>)", child.tag, child.type->name, counts);
  };
  const std::string counts = occurrences(slot.inherited ? 0 : slot.least, slot.most);
  if (slot.choices.size() == 1) return fmt::format("      {}\n", element(slot.choices.front(), counts));
  std::string text = fmt::format("      <xs:choice{}>\n", counts);
  for (const Child& child : slot.choices) {
    text += fmt::format("        {}\n", element(child, occurrences(1, child.repeats ? many : 1)));
  }
  return text + "      </xs:choice>\n";
}

std::string attributeOf(const Attribute& attribute) {
  const bool free = attribute.words.empty();
  return fmt::format(
      "    <xs:attribute name=\"{}\"{}{}>\n      {}\n{}    </xs:attribute>\n", attribute.name,
      free ? R"( type="xs:string")" : "", attribute.required ? R"( use="required")" : "",
      documentation(attribute.meaning),
      free ? "" : fmt::format("      <xs:simpleType>{}</xs:simpleType>\n", enumeration(attribute.words)));
}

std::string attributesOf(const Type& type) {
  std::string text;
  for (const Attribute& attribute : type.attributes) text += attributeOf(attribute);
  return text;
}

std::string typeOf(const Type& type) {
  if (type.content >= Content::text && !type.attributes.empty()) {
    return fmt::format(
        "  <xs:complexType name=\"{}\">\n    {}\n    <xs:simpleContent><xs:extension base=\"xs:string\">\n{}"
        "    </xs:extension></xs:simpleContent>\n  </xs:complexType>\n",
        type.name, documentation(type.meaning), attributesOf(type));
  }
  if (type.content >= Content::text) {
    return fmt::format("  <xs:simpleType name=\"{}\">\n    {}\n    {}\n  </xs:simpleType>\n", type.name,
                       documentation(type.meaning), restrictionOf(type));
  }
  const bool isValue = type.content >= Content::value;
  std::string text = fmt::format("  <xs:complexType name=\"{}\"{}>\n    {}\n", type.name,
                                 isValue ? R"( mixed="true")" : "", documentation(type.meaning));
  if (type.content != Content::nothing) {
    text += "    <xs:sequence>\n";
    if (isValue) text += slotOf({{{"random", &definition::random()}}, 0, 1});
    for (const Slot& slot : type.slots) text += slotOf(slot);
    text += "    </xs:sequence>\n";
  }
  return text + attributesOf(type) + "  </xs:complexType>\n";
}

}  // namespace

std::string languageSchema() {
  std::string text = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- The XGE language. Written by `xge schema`; do not edit. -->
<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:element name="game" type="game"/>
  <xs:element name="part" type="part"/>
)";
  for (const Type* type : allTypes()) text += typeOf(*type);
  return text + "</xs:schema>\n";
}

}  // namespace xge
