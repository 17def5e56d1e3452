#include <tinyxml2.h>

#include "base/limits.hpp"
#include "xml/tree_builder.hpp"

namespace xge {
namespace {

// TinyXML2 counts the document as a level, and stops on reaching its limit.
static_assert(limits::elementDepth + 1 < TINYXML2_MAX_ELEMENT_DEPTH);

void addElement(const tinyxml2::XMLElement& element, TreeBuilder& builder) {
  builder.open(element.Name());
  for (const auto* attribute = element.FirstAttribute(); attribute != nullptr;
       attribute = attribute->Next()) {
    builder.addAttribute(attribute->Name(), attribute->Value());
  }
  for (const auto* child = element.FirstChild(); child != nullptr; child = child->NextSibling()) {
    if (const tinyxml2::XMLElement* const inner = child->ToElement()) {
      addElement(*inner, builder);
    } else if (child->ToText() != nullptr) {
      builder.addText(child->Value());
    }
  }
  builder.close();
}

}  // namespace

void parseWithTinyxml2(std::string& markup, TreeBuilder& builder) {
  tinyxml2::XMLDocument document(/*processEntities=*/true, tinyxml2::PRESERVE_WHITESPACE);
  document.Parse(markup.data(), markup.size());
  if (document.Error()) throw Error(document.ErrorName());
  std::string().swap(markup);  // It has made its own copy.
  addElement(*document.RootElement(), builder);
}

}  // namespace xge
