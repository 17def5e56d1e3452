find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

xge_add_library(xge_fuzzer SOURCES exercise.cpp fuzzer.cpp USES xge::core)
target_include_directories(xge_fuzzer PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(xge_fuzzer PUBLIC XGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_options(xge_fuzzer INTERFACE -fsanitize=fuzzer)
xge_add_library(xge_xml_mutation SOURCES xml_mutation.cpp USES xge_fuzzer pugixml::pugixml)
add_custom_target(fuzzers)

# xge_add_fuzzer(name [SOURCES file...] [USES target...]): builds NAME_fuzz.cpp.
function(xge_add_fuzzer name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name}_fuzz ${name}_fuzz.cpp ${ARG_SOURCES})
  target_link_libraries(${name}_fuzz PRIVATE ${ARG_USES} xge_fuzzer xge::core fmt::fmt)
  add_dependencies(fuzzers ${name}_fuzz)
endfunction()

xge_add_fuzzer(expressions)
xge_add_fuzzer(games SOURCES mutation.cpp USES xge_xml_mutation)
xge_add_fuzzer(maps SOURCES mutation.cpp USES xge_xml_mutation)
xge_add_fuzzer(packets USES xge::net)
xge_add_fuzzer(saves SOURCES mutation.cpp USES nlohmann_json::nlohmann_json)
xge_add_fuzzer(scripts)
