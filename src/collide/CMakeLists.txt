xge_add_library(xge_collide SOURCES box_index.cpp convex_pieces.cpp convex.cpp geometry.cpp hull.cpp shapes.cpp pixels.cpp)
