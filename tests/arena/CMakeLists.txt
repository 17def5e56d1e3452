xge_add_test(arena_test SOURCES minds_test.cpp world_test.cpp USES xge_random_scenes xge_test_support xge::core)
