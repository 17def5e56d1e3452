find_path(XGE_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

xge_add_library(xge_sim
  SOURCES actions.cpp atlas.cpp band_filing.cpp band_plan.cpp bands.cpp camera.cpp cells.cpp chains.cpp
          charts.cpp clearings.cpp commands.cpp conditions.cpp course_reads.cpp crowds.cpp draws.cpp drive.cpp
          drivers.cpp edges.cpp faults.cpp fence.cpp footpaths.cpp forecast.cpp gates.cpp gone_tiles.cpp
          hash.cpp helm.cpp keys.cpp lasting_touches.cpp layer_keys.cpp layering.cpp lifecycle.cpp lineups.cpp
          maps.cpp mask_cache.cpp maze.cpp memory.cpp modes.cpp motion.cpp near_solids.cpp nearest.cpp
          numbering.cpp opening.cpp painter.cpp paths.cpp pile_walk.cpp pools.cpp pushes.cpp questions.cpp
          reactions.cpp reader.cpp recall.cpp routes.cpp routines.cpp rule_index.cpp seeking.cpp selection.cpp
          shaping.cpp sieve.cpp sketch.cpp sketcher.cpp sleeping_pools.cpp solids.cpp steering.cpp stepper.cpp
          sweeps.cpp swept_move.cpp term_work.cpp terms.cpp tethers.cpp texts.cpp ties.cpp tile_effort.cpp
          tile_touches.cpp tiles.cpp timers.cpp touches.cpp travel.cpp vigils.cpp visibility.cpp walkers.cpp
          wayfinding.cpp ways_out.cpp world.cpp world_view.cpp writes.cpp
  USES xge_base xge_collide xge_picture)
target_include_directories(xge_sim SYSTEM PRIVATE ${XGE_XXHASH_INCLUDE_DIR})

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Rules write one coordinate at a time, and loading both at once just after that stalls the processor. Only the
  # loops over many bodies gain from it.
  target_compile_options(xge_sim PRIVATE -fno-tree-slp-vectorize)
  set_source_files_properties(crowds.cpp PROPERTIES COMPILE_OPTIONS -ftree-slp-vectorize)
  # Otherwise a small game's frame takes up to 10% longer, depending on where the linker happens to put the code.
  target_compile_options(xge_sim PRIVATE -falign-functions=64)
endif()
