# What the WebAssembly build does differently. It can use this machine's libraries only where they are headers alone.
# For the rest, web/engine has stand-ins.

add_compile_options(-O2 -fwasm-exceptions -msimd128 -flto)
add_link_options(-Os -fwasm-exceptions -msimd128 -flto)

# Links to just these, as the folder that they are in also has the C library's headers.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(library fast_float fmt nlohmann rapidxml stb tsl utf8cpp xxhash.h)
  find_file(found ${library} PATHS /usr/include /usr/local/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE
            REQUIRED)
  file(CREATE_LINK ${found} ${headers}/${library} SYMBOLIC)
  unset(found)
endforeach()
include_directories(SYSTEM ${headers})
set(XGE_XXHASH_INCLUDE_DIR ${headers})
set(XGE_STB_INCLUDE_DIR ${headers}/stb)
set(XGE_UTFCPP_INCLUDE_DIR ${headers}/utf8cpp)
set(RapidXML_INCLUDE_DIR ${headers}/rapidxml)
find_file(XGE_FONT_FILE Tuffy.ttf PATHS /usr/share/fonts/truetype/tuffy NO_CMAKE_FIND_ROOT_PATH REQUIRED)

foreach(target FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json tsl::ordered_map)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
endforeach()
foreach(package fastfloat fmt nlohmann_json tsl-ordered-map)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
endforeach()
# fmt 9 fails its own compile-time checks under so new a clang. The native build still makes them.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_CONSTEVAL=)
# Nothing is written by a locale, and this leaves the code for them out.
target_compile_definitions(fmt::fmt INTERFACE "FMT_STATIC_THOUSANDS_SEPARATOR=','")
