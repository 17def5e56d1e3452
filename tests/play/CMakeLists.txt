xge_add_test(play_test SOURCES benchmark_test.cpp keeper_test.cpp real_time_test.cpp script_test.cpp
  USES xge::platform xge::core)

if(XGE_HAS_WINDOW)
  find_package(SDL2 CONFIG REQUIRED)
  xge_add_test(gamepad_test SOURCES gamepad_test.cpp USES xge::platform xge::core SDL2::SDL2)
  target_compile_definitions(gamepad_test PRIVATE SDL_MAIN_HANDLED)
endif()
