if(EMSCRIPTEN)
  xge_add_library(xge_platform SOURCES input_queue.cpp pad.cpp speaker.cpp USES xge_sound xge_base)
  return()
endif()

xge_find_package(nlohmann_json REQUIRED)
xge_find_package(Threads REQUIRED)

xge_add_library(xge_platform
  SOURCES backends.cpp banner.cpp data_folder.cpp input_queue.cpp keeper.cpp kept_file.cpp pad.cpp
          real_time.cpp save_slot.cpp speaker.cpp store_files.cpp watch/error_panel.cpp watch/follower.cpp
          watch/reloader.cpp watch/watcher.cpp
          window/atlas.cpp window/library_window.cpp window/modules.cpp window/presenter.cpp
          window/triangle_composer.cpp
  USES xge_play xge_sim xge_picture xge_sound xge_base nlohmann_json::nlohmann_json Threads::Threads)
target_include_directories(xge_platform SYSTEM PRIVATE ${XGE_STB_INCLUDE_DIR} ${XGE_XXHASH_INCLUDE_DIR})
target_link_libraries(xge_platform PRIVATE ${CMAKE_DL_LIBS})
add_library(xge::platform ALIAS xge_platform)

xge_find_package(SDL2 2.0.18 CONFIG QUIET)
if(SDL2_FOUND)
  set(windows sdl2)
  target_sources(xge_platform PRIVATE sdl2/audio.cpp sdl2/gamepads.cpp sdl2/video.cpp sdl2/window.cpp)
  target_compile_definitions(xge_platform PRIVATE XGE_HAS_SDL2 SDL_MAIN_HANDLED)
  target_link_libraries(xge_platform PRIVATE SDL2::SDL2)
  # Only to keep its messages off the terminal.
  xge_find_package(ALSA QUIET)
  if(ALSA_FOUND)
    set_property(SOURCE sdl2/audio.cpp PROPERTY COMPILE_DEFINITIONS XGE_HAS_ALSA)
    target_link_libraries(xge_platform PRIVATE ALSA::ALSA)
  endif()
endif()

include(FeatureSummary)
add_feature_info("SDL2 window" SDL2_FOUND "-w sdl2, and sound and gamepads for every window; needs SDL 2.0.18 or later")
include(windows.cmake)
set(XGE_WINDOWS ${windows} PARENT_SCOPE)
set(XGE_HAS_WINDOW ${SDL2_FOUND} PARENT_SCOPE)
set(XGE_SFML_VERSION ${SFML_VERSION} PARENT_SCOPE)
