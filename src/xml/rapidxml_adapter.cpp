#include <memory>
#include <rapidxml.hpp>

#include "xml/tree_builder.hpp"

namespace xge {
namespace {

std::string_view nameOf(const rapidxml::xml_base<>& node) { return {node.name(), node.name_size()}; }
std::string_view valueOf(const rapidxml::xml_base<>& node) { return {node.value(), node.value_size()}; }

void addElement(const rapidxml::xml_node<>& element, TreeBuilder& builder) {
  builder.open(std::string(nameOf(element)));
  for (const auto* attribute = element.first_attribute(); attribute != nullptr;
       attribute = attribute->next_attribute()) {
    builder.addAttribute(std::string(nameOf(*attribute)), std::string(valueOf(*attribute)));
  }
  for (const auto* child = element.first_node(); child != nullptr; child = child->next_sibling()) {
    if (child->type() == rapidxml::node_element) {
      addElement(*child, builder);
    } else {
      builder.addText(valueOf(*child));
    }
  }
  builder.close();
}

}  // namespace

void parseWithRapidxml(std::string& markup, TreeBuilder& builder) {
  // It holds 64 KiB of nodes within itself, which is too much for a small stack.
  const auto document = std::make_unique<rapidxml::xml_document<>>();
  try {
    document->parse<rapidxml::parse_no_string_terminators | rapidxml::parse_no_element_values>(markup.data());
  } catch (const rapidxml::parse_error& error) {
    throw Error(error.what());
  }
  addElement(*document->first_node(), builder);
}

}  // namespace xge
