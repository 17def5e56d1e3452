xge_add_test(play_test SOURCES benchmark_test.cpp real_time_test.cpp script_test.cpp USES xge::platform xge::core)
