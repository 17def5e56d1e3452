xge_find_package(TBB REQUIRED)

xge_add_library(xge_solve
  SOURCES approach.cpp archive.cpp best_episode.cpp explore.cpp fingers.cpp guide.cpp hurdle.cpp lenses.cpp
          logbook.cpp occasions.cpp reads.cpp search.cpp shortfall.cpp solve.cpp tidy.cpp trail.cpp
  USES xge_learn xge_base xge_language xge_play xge_sim TBB::tbb)
target_include_directories(xge_solve SYSTEM PRIVATE ${XGE_XXHASH_INCLUDE_DIR})
