find_package(XercesC REQUIRED)
find_package(pugixml REQUIRED)

xge_add_library(xge_xml
  SOURCES document.cpp outline.cpp pugixml_adapter.cpp tree_builder.cpp xerces_adapter.cpp xml_characters.cpp
          xml_encoding.cpp
  USES xge_base xge_utfcpp XercesC::XercesC pugixml::pugixml)
