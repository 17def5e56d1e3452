find_library(XGE_CHIPMUNK chipmunk REQUIRED)

add_executable(xge_bench
  batches.cpp
  chipmunk_swarm.cpp
  endings.cpp
  games.cpp
  large_worlds.cpp
  loading.cpp
  main.cpp
  scenes.cpp
  swarms.cpp
  timing.cpp
)
target_compile_definitions(xge_bench PRIVATE XGE_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(xge_bench PRIVATE xge::core fmt::fmt ${XGE_CHIPMUNK})

# The tables of what users wait for run the program itself, and open windows.
find_package(SDL2 CONFIG REQUIRED)
find_package(X11 REQUIRED)
target_sources(xge_bench PRIVATE first_frames.cpp large_files.cpp program.cpp waits.cpp window.cpp)
target_include_directories(xge_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(xge_bench PRIVATE SDL_MAIN_HANDLED XGE_PROGRAM="$<TARGET_FILE:xge>"
  XGE_SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/files")
target_link_libraries(xge_bench PRIVATE xge::platform SDL2::SDL2 X11::X11)
add_dependencies(xge_bench xge)
