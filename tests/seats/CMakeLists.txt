xge_add_test(seats_test
  SOURCES keys_test.cpp minds_test.cpp pairing_test.cpp panes_test.cpp recording_test.cpp seek_test.cpp solver_test.cpp
          turmoil_test.cpp
  USES xge_random_scenes xge_test_support xge::core)
