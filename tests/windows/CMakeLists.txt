# These run against each window of the build, on a virtual X screen.
if(NOT TARGET xge_test_screen)
  return()
endif()

xge_add_test(backend_test SOURCES drawing_test.cpp mouse_test.cpp playing_test.cpp
  USES xge_test_screen xge_test_process xge::platform xge::core)
target_compile_definitions(backend_test PRIVATE XGE_CMAKE="${CMAKE_COMMAND}" XGE_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(backend_test xge)

xge_add_test(backend_api_test SOURCES api_test.cpp swapping_test.cpp
  USES xge_test_screen xge_test_process xge::platform xge::core)
target_compile_definitions(backend_api_test PRIVATE
  XGE_SFML_KNOWS_PLACES=$<VERSION_GREATER_EQUAL:${XGE_SFML_VERSION},2.6>
  XGE_SFML_NEEDS_MANAGER=$<VERSION_GREATER_EQUAL:${XGE_SFML_VERSION},3.1>)

if(XGE_HAS_WINDOW)
  find_package(SDL2 CONFIG REQUIRED)
  xge_add_test(backend_gamepad_test SOURCES gamepad_test.cpp
    USES xge_test_screen xge_test_process xge::platform xge::core SDL2::SDL2)
  target_compile_definitions(backend_gamepad_test PRIVATE SDL_MAIN_HANDLED)
  xge_add_test(backend_sound_test SOURCES sound_test.cpp
    USES xge_test_listening xge_test_screen xge_test_process xge::platform xge::core)
  add_dependencies(backend_sound_test xge)
  set(withOwnWindows backend_gamepad_test)
endif()

# The graphics drivers leak, and are unloaded before the leaks could be told from ours.
set_property(TEST backend_api_test ${withOwnWindows} PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
