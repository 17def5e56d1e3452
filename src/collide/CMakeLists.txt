xge_add_library(xge_collide SOURCES box_index.cpp convex_pieces.cpp geometry.cpp hull.cpp pixels.cpp)
