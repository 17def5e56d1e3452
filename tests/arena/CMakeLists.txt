xge_add_test(arena_test
  SOURCES bodies_test.cpp bout.cpp lives_test.cpp minds_test.cpp shots_test.cpp styles_test.cpp things_test.cpp
          world_test.cpp
  USES xge_random_scenes xge_test_support xge::core)
