#pragma once

#include <string>
#include <string_view>

#include "xge/xml_parser.hpp"
#include "xml/tree_builder.hpp"

namespace xge {

struct Adapter {
  XmlParser parser;
  std::string_view name;
  void (*parse)(std::string& markup, TreeBuilder& builder);
};

/// Null if this build lacks the library.
const Adapter* findAdapter(XmlParser parser);

}  // namespace xge
