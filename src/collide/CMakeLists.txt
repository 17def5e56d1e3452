xge_add_library(xge_collide SOURCES box_index.cpp box_search.cpp convex_pieces.cpp convex.cpp geometry.cpp hull.cpp shapes.cpp pixels.cpp)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Loading both coordinates at once, just after they were stored one by one, stalls the processor.
  set_source_files_properties(pixels.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()
