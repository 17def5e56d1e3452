xge_add_library(xge_random_scenes
  SOURCES plain_geometry.cpp random_conduct.cpp random_drivers.cpp random_scene.cpp random_world.cpp random_yard.cpp
  USES xge_base xge_test_support)
target_include_directories(xge_random_scenes PRIVATE ${PROJECT_SOURCE_DIR}/tests)

xge_add_test(test_collisions SOURCES agreement.cpp collide_test.cpp oracle.cpp oracle_test.cpp sieve_test.cpp
  terms_test.cpp whole_games_test.cpp
  USES xge_random_scenes xge_test_support xge::core)
xge_add_test(test_world_properties SOURCES copy_test.cpp culling_test.cpp grid_test.cpp helm_test.cpp hull_test.cpp
  ways_test.cpp yard_test.cpp
  USES xge_random_scenes xge_test_support xge::core)
xge_add_test(test_convex_pieces SOURCES convex_pieces_test.cpp USES xge_test_support xge::core)
xge_add_test(test_allocation SOURCES allocation_test.cpp USES xge_random_scenes xge_test_support xge::core)
xge_add_test(test_endurance SOURCES endurance_test.cpp USES xge::core)
xge_add_test(test_golden SOURCES golden_test.cpp USES xge_language xge_sim)
