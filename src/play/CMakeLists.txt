xge_find_package(nlohmann_json REQUIRED)

xge_add_library(xge_play
  SOURCES
    expectations.cpp
    expression_parts.cpp
    features.cpp
    json.cpp
    map_caches.cpp
    parse_script.cpp
    playthrough.cpp
    quoted_name.cpp
    random_hands.cpp
    random_player.cpp
    recorder.cpp
    save/baseline.cpp
    save/capture.cpp
    save/carry_over.cpp
    save/decode.cpp
    save/edited_starts.cpp
    save/encode.cpp
    save/envelope.cpp
    save/holds.cpp
    save/identity.cpp
    save/maps.cpp
    save/names.cpp
    save/properties.cpp
    save/restore.cpp
    save/routines.cpp
    save/save.cpp
    script.cpp
    script_cursor.cpp
    seat_names.cpp
    survey.cpp
  USES xge_language xge_sim xge_picture xge_base nlohmann_json::nlohmann_json)
target_include_directories(xge_play SYSTEM PRIVATE ${XGE_XXHASH_INCLUDE_DIR})

if(NOT EMSCRIPTEN)
  xge_find_package(TBB REQUIRED)
  target_sources(xge_play PRIVATE batch.cpp batch_faults.cpp batch_limits.cpp benchmark.cpp random_batch.cpp)
  target_link_libraries(xge_play PRIVATE TBB::tbb)
endif()
