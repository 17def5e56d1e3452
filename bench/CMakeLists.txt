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
