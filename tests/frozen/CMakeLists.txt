xge_add_test(frozen_test SOURCES frozen_test.cpp USES xge::platform xge::core)
