cmake_minimum_required(VERSION 3.25)
project(xge VERSION 0.1.0 DESCRIPTION "2D games described in XML" LANGUAGES CXX)

option(XGE_BUILD_SHARED "Build the engine as shared libraries" OFF)
option(XGE_BUILD_TESTS "Build the tests" OFF)
option(XGE_BUILD_FUZZERS "Build the fuzzers with the tests; needs clang and its sanitizers" OFF)
option(XGE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(XGE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

# The folders of src. xge::core is those that run without a display; each of the others is a library of its own.
set(XGE_CORE_LAYERS base xml picture sound collide sim language play)
set(XGE_OUTER_LAYERS platform)
if(NOT EMSCRIPTEN)
  list(APPEND XGE_CORE_LAYERS learn solve)
endif()
if(NOT SKBUILD AND NOT EMSCRIPTEN)
  list(APPEND XGE_OUTER_LAYERS net)
endif()

include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)
if(EMSCRIPTEN)
  include(cmake/Emscripten.cmake)
endif()

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(tsl-ordered-map REQUIRED)

foreach(layer IN LISTS XGE_CORE_LAYERS XGE_OUTER_LAYERS)
  add_subdirectory(src/${layer})
endforeach()
xge_add_core()

add_subdirectory(apps/common)
# pip builds the Python package, and nothing else.
if(SKBUILD OR XGE_LINT_PYTHON)
  add_subdirectory(python)
endif()
if(SKBUILD)
  return()
endif()

add_subdirectory(src/studio)
if(EMSCRIPTEN)
  add_subdirectory(web/engine)
  return()
endif()

add_subdirectory(apps/cli)
add_subdirectory(apps/gui)
include(cmake/Install.cmake)

if(XGE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(XGE_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()

include(FeatureSummary)
add_feature_info("Shared libraries" XGE_BUILD_SHARED "the engine apart from its programs; set XGE_BUILD_SHARED")
feature_summary(WHAT ENABLED_FEATURES DISABLED_FEATURES)
