include(FeatureSummary)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)

xge_add_library(xge_xml
  SOURCES adapters.cpp base64.cpp document.cpp outline.cpp tree_builder.cpp xml_characters.cpp xml_encoding.cpp
  USES xge_base xge_utfcpp)

# xge_add_parser(name package target): builds NAME_adapter.cpp if the package is found.
function(xge_add_parser name package target)
  xge_find_package(${package} QUIET)
  add_feature_info("XML parser ${name}" ${package}_FOUND "reading games with -x ${name}; needs ${package}")
  if(${package}_FOUND)
    string(TOUPPER ${name} upperName)
    target_sources(xge_xml PRIVATE ${name}_adapter.cpp)
    target_link_libraries(xge_xml PRIVATE ${target})
    set_property(SOURCE adapters.cpp APPEND PROPERTY COMPILE_DEFINITIONS XGE_HAS_${upperName})
    set(hasParser TRUE PARENT_SCOPE)
  endif()
endfunction()

set(hasParser FALSE)
xge_add_parser(xerces XercesC XercesC::XercesC)
xge_add_parser(tinyxml2 tinyxml2 tinyxml2::tinyxml2)
xge_add_parser(pugixml pugixml pugixml::pugixml)
xge_add_parser(rapidxml RapidXML RapidXML::RapidXML)
if(NOT hasParser)
  message(FATAL_ERROR "XGE needs an XML library, and found none of Xerces-C, TinyXML2, pugixml and RapidXML")
endif()
