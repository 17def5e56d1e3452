xge_add_library(xge_learn
  SOURCES agents.cpp environments.cpp episode.cpp hands.cpp observer.cpp referee.cpp recording.cpp
  USES xge_play xge_language xge_sim xge_picture xge_base)
target_include_directories(xge_learn SYSTEM PRIVATE ${XGE_XXHASH_INCLUDE_DIR})
