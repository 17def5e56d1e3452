xge_add_test(broken_test SOURCES large_maps_test.cpp mangled_test.cpp messages_test.cpp review_test.cpp USES xge_test_support xge_base xge::core)
