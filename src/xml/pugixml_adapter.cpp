#include <pugixml.hpp>

#include "xml/tree_builder.hpp"

namespace xge {
namespace {

void addElement(pugi::xml_node element, TreeBuilder& builder) {
  builder.open(element.name());
  for (const pugi::xml_attribute attribute : element.attributes()) {
    builder.addAttribute(attribute.name(), attribute.value());
  }
  builder.addText(element.value());
  for (pugi::xml_node child = element.first_child(); !child.empty(); child = child.next_sibling()) {
    if (child.type() == pugi::node_element) {
      addElement(child, builder);
    } else {
      builder.addText(child.value());
    }
  }
  builder.close();
}

}  // namespace

void parseWithPugixml(std::string& markup, TreeBuilder& builder) {
  // The outline has dealt with white space. Embedding saves a node for each leading text.
  constexpr unsigned options = pugi::parse_cdata | pugi::parse_escapes | pugi::parse_embed_pcdata;
  pugi::xml_document document;
  const auto result =
      document.load_buffer_inplace(markup.data(), markup.size(), options, pugi::encoding_utf8);
  if (!result) throw Error(result.description());
  addElement(document.document_element(), builder);
}

}  // namespace xge
