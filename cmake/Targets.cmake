include(${CMAKE_CURRENT_LIST_DIR}/Shared.cmake)

# xge_publish(xge_NAME): installed, it is xge::NAME.
function(xge_publish name)
  string(REGEX REPLACE "^xge_" "" shortName ${name})
  set_property(TARGET ${name} PROPERTY EXPORT_NAME ${shortName})
  target_compile_features(${name} INTERFACE cxx_std_20)
endfunction()

list(TRANSFORM XGE_CORE_LAYERS PREPEND xge_ OUTPUT_VARIABLE XGE_CORE_TARGETS)
list(TRANSFORM XGE_OUTER_LAYERS PREPEND xge_ OUTPUT_VARIABLE XGE_OUTER_TARGETS)

# xge_link(name target...): links privately. In a shared build, what lies outside the core gets the core's layers from
# its library, and not a second copy of them.
function(xge_link name)
  foreach(used IN LISTS ARGN)
    if(XGE_BUILD_SHARED AND used IN_LIST XGE_CORE_TARGETS AND NOT name IN_LIST XGE_CORE_TARGETS)
      set(used xge_core)
    endif()
    target_link_libraries(${name} PRIVATE ${used})
  endforeach()
endfunction()

# xge_add_library(name SOURCES file... [USES target...]): one layer of the engine, or a static library that is in
# neither list of layers.
function(xge_add_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  if(XGE_BUILD_SHARED AND name IN_LIST XGE_CORE_TARGETS)
    add_library(${name} OBJECT ${ARG_SOURCES})
    xge_compile_for_sharing(${name})
  elseif(XGE_BUILD_SHARED AND name IN_LIST XGE_OUTER_TARGETS)
    xge_add_shared_library(${name} ${ARG_SOURCES})
    target_link_libraries(${name} PUBLIC xge_core)
  else()
    add_library(${name} STATIC ${ARG_SOURCES})
    xge_publish(${name})
  endif()
  target_include_directories(${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE ${PROJECT_SOURCE_DIR}/src)
  xge_link(${name} ${ARG_USES} fmt::fmt tsl::ordered_map)
endfunction()

# xge_add_core(): xge::core, which is all of XGE_CORE_LAYERS.
function(xge_add_core)
  if(XGE_BUILD_SHARED)
    xge_add_shared_library(xge_core)
    target_link_libraries(xge_core PRIVATE ${XGE_CORE_TARGETS})
    target_include_directories(xge_core INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  else()
    add_library(xge_core INTERFACE)
    xge_publish(xge_core)
    target_link_libraries(xge_core INTERFACE ${XGE_CORE_TARGETS})
  endif()
  add_library(xge::core ALIAS xge_core)
endfunction()

# xge_add_test(name SOURCES file... [USES target...]): one GoogleTest program, which may see private headers.
function(xge_add_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name} PRIVATE XGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  xge_link(${name} ${ARG_USES} fmt::fmt tsl::ordered_map GTest::gmock GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()
