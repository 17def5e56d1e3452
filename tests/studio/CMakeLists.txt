xge_add_test(studio_test SOURCES history_test.cpp inspecting_test.cpp real_time_test.cpp why_test.cpp
  USES xge_test_support xge_studio xge::platform xge::core)
