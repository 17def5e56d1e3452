find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

xge_add_test(play_test SOURCES benchmark_test.cpp keeper_test.cpp real_time_test.cpp script_test.cpp
  USES xge::platform xge::core)
xge_add_test(batch_test SOURCES batch_memory_test.cpp batch_test.cpp USES xge_test_support xge::core TBB::tbb)
xge_add_test(features_test SOURCES features_test.cpp USES xge::core)
xge_add_test(save_test
  SOURCES inspection_test.cpp json_text_test.cpp save_damage_test.cpp save_edit_test.cpp save_future_test.cpp
          save_slot_test.cpp saved_maps_test.cpp
  USES xge_test_support xge::platform xge::core nlohmann_json::nlohmann_json)
xge_add_test(watch_test SOURCES carry_over_test.cpp live_editing_test.cpp reloader_test.cpp
  USES xge_test_support xge::platform xge::core)
xge_add_test(composer_test SOURCES composer_test.cpp USES xge::platform xge::core)

if(XGE_HAS_WINDOW)
  find_package(SDL2 CONFIG REQUIRED)
  xge_add_test(gamepad_test SOURCES gamepad_test.cpp USES xge::platform xge::core SDL2::SDL2)
  target_compile_definitions(gamepad_test PRIVATE SDL_MAIN_HANDLED)
endif()
