xge_add_test(layers_test SOURCES layers_test.cpp)
