target_sources(xge_language PRIVATE entrances.cpp figures.cpp files.cpp layer_data.cpp objects.cpp tag.cpp
                                    tag_writer.cpp tile_kinds.cpp tile_sets.cpp tiled.cpp)
target_link_libraries(xge_language PRIVATE xge_collide)

if(NOT EMSCRIPTEN)
  find_package(ZLIB REQUIRED)
  target_sources(xge_language PRIVATE inflating.cpp)
  target_link_libraries(xge_language PRIVATE ZLIB::ZLIB)
endif()
