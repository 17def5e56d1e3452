xge_add_library(xge_collide SOURCES box_index.cpp geometry.cpp hull.cpp pixels.cpp)
