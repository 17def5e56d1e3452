# These start the real program, which they do in POSIX's way.
if(NOT UNIX)
  return()
endif()

xge_add_library(xge_test_process SOURCES process.cpp USES xge_base)
target_include_directories(xge_test_process PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(xge_test_process INTERFACE XGE_PROGRAM="$<TARGET_FILE:xge>")

xge_add_test(cli_test
  SOURCES commands_test.cpp completion_test.cpp export_test.cpp includes_test.cpp libraries_test.cpp saves_test.cpp
          shipped_games_test.cpp spellings_test.cpp writing_test.cpp
  USES xge_test_process xge::core)
target_compile_definitions(cli_test PRIVATE XGE_CMAKE="${CMAKE_COMMAND}" XGE_BINARY_DIR="${PROJECT_BINARY_DIR}")
set_property(SOURCE libraries_test.cpp PROPERTY COMPILE_DEFINITIONS XGE_IS_SHARED=$<IF:$<BOOL:${XGE_BUILD_SHARED}>,true,false>
  XGE_MINOR_VERSION="${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}" XGE_GENERATOR="${CMAKE_GENERATOR}"
  XGE_COMPILER="${CMAKE_CXX_COMPILER}" XGE_FLAGS="${CMAKE_CXX_FLAGS}")
# So that the libraries of this test are all those that the core names, used or not.
target_link_options(cli_test PRIVATE LINKER:--no-as-needed)
add_dependencies(cli_test xge)

if(XGE_WINDOWS)
  find_package(X11 REQUIRED)
  xge_add_library(xge_test_screen SOURCES screen.cpp USES xge_test_process xge_base X11::X11)
  target_include_directories(xge_test_screen PRIVATE ${PROJECT_SOURCE_DIR}/tests)
endif()
if(XGE_HAS_WINDOW)
  xge_add_test(window_test SOURCES keeping_test.cpp saving_test.cpp watching_test.cpp window_test.cpp
    USES xge_test_screen xge_test_process xge::platform xge::core)
  add_dependencies(window_test xge)
endif()
