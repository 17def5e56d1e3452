xge_add_test(rules_test
  SOURCES
    commands_test.cpp
    frame_test.cpp
    likeness_test.cpp
    robustness_test.cpp
    scene.cpp
    shapes_test.cpp
    sprites_test.cpp
    touches_test.cpp
    values_test.cpp
  USES xge_test_support xge::core)
