cmake_minimum_required(VERSION 3.25)
project(xge VERSION 0.1.0 DESCRIPTION "2D games described in XML" LANGUAGES CXX)

option(XGE_BUILD_TESTS "Build the tests" OFF)
option(XGE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(XGE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(tsl-ordered-map REQUIRED)

foreach(part base xml picture sound collide sim language play solve platform)
  add_subdirectory(src/${part})
endforeach()

# Everything that runs without a display.
add_library(xge_core INTERFACE)
add_library(xge::core ALIAS xge_core)
target_link_libraries(xge_core INTERFACE xge_language xge_play xge_solve xge_sound)

add_subdirectory(apps/cli)
include(cmake/Install.cmake)

if(XGE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(XGE_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()

include(FeatureSummary)
feature_summary(WHAT ENABLED_FEATURES DISABLED_FEATURES)
