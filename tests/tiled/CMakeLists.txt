find_package(ZLIB REQUIRED)

xge_add_test(tiled_test SOURCES games_test.cpp layers_test.cpp objects_test.cpp reading.cpp refusals_test.cpp tiles_test.cpp
             USES xge_test_support xge::core xge_base xge_xml xge_picture ZLIB::ZLIB)
