xge_add_test(learn_test SOURCES environments_test.cpp exact_renderer_test.cpp scaled_renderer_test.cpp
  USES xge_test_support xge::core)
