find_package(pugixml REQUIRED)

add_executable(xge_bench
  awkward.cpp
  awkward_motion.cpp
  awkward_rules.cpp
  batches.cpp
  chart.cpp
  endings.cpp
  games.cpp
  large_worlds.cpp
  loading.cpp
  main.cpp
  peer_program.cpp
  scenes.cpp
  studio.cpp
  summary.cpp
  summary_games.cpp
  summary_table.cpp
  swarms.cpp
  timing.cpp
)
target_compile_definitions(xge_bench PRIVATE XGE_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(xge_bench PRIVATE xge_studio xge::core fmt::fmt pugixml::pugixml)

# Not cached, so that each configuring sees whether it is installed now.
find_library(chipmunk_library chipmunk NO_CACHE)
find_path(chipmunk_headers chipmunk/chipmunk.h NO_CACHE)
if(chipmunk_library AND chipmunk_headers)
  target_sources(xge_bench PRIVATE chipmunk_swarm.cpp)
  set_property(SOURCE swarms.cpp PROPERTY COMPILE_DEFINITIONS XGE_HAS_CHIPMUNK)
  target_include_directories(xge_bench SYSTEM PRIVATE ${chipmunk_headers})
  target_link_libraries(xge_bench PRIVATE ${chipmunk_library})
endif()

# The tables of what users wait for run the program itself, and open windows.
find_package(SDL2 CONFIG REQUIRED)
find_package(X11 REQUIRED)
target_sources(xge_bench PRIVATE first_frames.cpp large_files.cpp program.cpp waits.cpp window.cpp)
target_include_directories(xge_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(xge_bench PRIVATE SDL_MAIN_HANDLED XGE_PROGRAM="$<TARGET_FILE:xge>"
  XGE_SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/files")
target_link_libraries(xge_bench PRIVATE xge::platform SDL2::SDL2 X11::X11)
add_dependencies(xge_bench xge)

# The tests' relay and fast clock.
target_sources(xge_bench PRIVATE network.cpp ../tests/net/relay.cpp ../tests/net/room.cpp)
target_include_directories(xge_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(xge_bench PRIVATE xge::net PkgConfig::XGE_ENET)

if(TARGET xge_gui)
  target_sources(xge_bench PRIVATE gui.cpp)
  set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS XGE_HAS_GUI)
  target_link_libraries(xge_bench PRIVATE xge_gui)
endif()
