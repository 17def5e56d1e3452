# RapidXML is headers alone, with no CMake package. Defines RapidXML::RapidXML.
find_path(RapidXML_INCLUDE_DIR rapidxml.hpp PATH_SUFFIXES rapidxml)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(RapidXML REQUIRED_VARS RapidXML_INCLUDE_DIR)

if(RapidXML_FOUND AND NOT TARGET RapidXML::RapidXML)
  add_library(RapidXML::RapidXML INTERFACE IMPORTED)
  target_include_directories(RapidXML::RapidXML INTERFACE ${RapidXML_INCLUDE_DIR})
endif()
