find_path(XGE_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

xge_add_library(xge_sim
  SOURCES blocks.cpp commands.cpp conditions.cpp crowds.cpp draws.cpp drive.cpp edges.cpp faults.cpp hash.cpp
          keys.cpp lifecycle.cpp mask_cache.cpp memory.cpp opening.cpp painter.cpp paths.cpp reader.cpp solids.cpp
          stepper.cpp swept_move.cpp texts.cpp touches.cpp world.cpp world_view.cpp
  USES xge_base xge_collide xge_picture)
target_include_directories(xge_sim SYSTEM PRIVATE ${XGE_XXHASH_INCLUDE_DIR})
