xge_add_test(solve_test SOURCES live_rules_test.cpp shipped_games_test.cpp solver_test.cpp worlds_test.cpp
  USES xge_test_support xge::core)
target_include_directories(solve_test SYSTEM PRIVATE ${XGE_XXHASH_INCLUDE_DIR})
