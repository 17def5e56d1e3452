xge_find_package(FastFloat REQUIRED)
find_path(XGE_UTFCPP_INCLUDE_DIR utf8/core.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(xge_utfcpp INTERFACE)
set_property(TARGET xge_utfcpp PROPERTY EXPORT_NAME utfcpp)
target_include_directories(xge_utfcpp SYSTEM INTERFACE $<BUILD_INTERFACE:${XGE_UTFCPP_INCLUDE_DIR}>)

xge_add_library(xge_base
  SOURCES assets.cpp diagnostic.cpp encoding.cpp file_lock.cpp files.cpp headings.cpp input.cpp numbers.cpp
          portable_math.cpp source_text.cpp spelling.cpp utf8.cpp
  USES FastFloat::fast_float xge_utfcpp)
# These let a vector work out both ways of a branch, which changes no result.
set_source_files_properties(headings.cpp PROPERTIES COMPILE_OPTIONS "-fno-trapping-math;-fopenmp-simd")

if(NOT EMSCRIPTEN)
  xge_find_package(Iconv REQUIRED)
  xge_find_module(utf8proc libutf8proc)
  target_sources(xge_base PRIVATE accents.cpp transcoding.cpp)
  target_link_libraries(xge_base PRIVATE Iconv::Iconv PkgConfig::utf8proc)
endif()
