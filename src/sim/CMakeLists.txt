find_path(XGE_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

xge_add_library(xge_sim
  SOURCES actions.cpp clearings.cpp drivers.cpp footpaths.cpp seeking.cpp
          band_filing.cpp band_plan.cpp bands.cpp clockworks.cpp forecast.cpp term_work.cpp terms.cpp
          commands.cpp conditions.cpp crowds.cpp draws.cpp drive.cpp edges.cpp faults.cpp
          gates.cpp hash.cpp keys.cpp lasting_touches.cpp travel.cpp lifecycle.cpp mask_cache.cpp memory.cpp modes.cpp
          motion.cpp opening.cpp painter.cpp paths.cpp pools.cpp questions.cpp reader.cpp selection.cpp solids.cpp
          stepper.cpp swept_move.cpp tethers.cpp texts.cpp ties.cpp timers.cpp touches.cpp world.cpp world_view.cpp writes.cpp
          camera.cpp cells.cpp gone_tiles.cpp maps.cpp maze.cpp near_solids.cpp nearest.cpp pushes.cpp reactions.cpp
          routes.cpp shaping.cpp sketch.cpp steering.cpp sweeps.cpp tile_touches.cpp tiles.cpp
          chains.cpp charts.cpp recall.cpp rule_index.cpp
          pile_walk.cpp vigils.cpp visibility.cpp walkers.cpp wayfinding.cpp ways_out.cpp
  USES xge_base xge_collide xge_picture)
target_include_directories(xge_sim SYSTEM PRIVATE ${XGE_XXHASH_INCLUDE_DIR})

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Rules write one coordinate at a time, and loading both at once just after that stalls the processor. Only the
  # loops over many bodies gain from it.
  target_compile_options(xge_sim PRIVATE -fno-tree-slp-vectorize)
  set_source_files_properties(crowds.cpp travel.cpp PROPERTIES COMPILE_OPTIONS -ftree-slp-vectorize)
endif()
