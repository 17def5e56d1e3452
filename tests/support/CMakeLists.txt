xge_add_library(xge_test_support SOURCES game_text.cpp played_game.cpp seated_text.cpp world_text.cpp USES xge::core GTest::gtest)
target_include_directories(xge_test_support PRIVATE ${PROJECT_SOURCE_DIR}/tests)
