xge_add_test(rules_test
  SOURCES
    commands_test.cpp
    effort_test.cpp
    frame_test.cpp
    likeness_test.cpp
    outlines_test.cpp
    picked_sprites_test.cpp
    robustness_test.cpp
    scene.cpp
    shapes_test.cpp
    sprites_test.cpp
    touches_test.cpp
    traits_test.cpp
    values_test.cpp
  USES xge_test_support xge::core)

xge_add_test(live_rules_test
  SOURCES
    live/attaching_test.cpp
    live/bounces_test.cpp
    live/conditions_test.cpp
    live/copies_test.cpp
    live/draws_test.cpp
    live/guards_test.cpp
    live/large_groups_test.cpp
    live/limits_test.cpp
    live/modes_test.cpp
    live/names_test.cpp
    live/pools_test.cpp
    live/questions_test.cpp
    live/showing_test.cpp
    live/timers_test.cpp
    live/waking_test.cpp
    live/writes_test.cpp
    scene.cpp
  USES xge_test_support xge::core)

xge_add_test(world_rules_test
  SOURCES
    scene.cpp
    worlds/cells_test.cpp
    worlds/motion_test.cpp
    worlds/places_test.cpp
    worlds/pushing_test.cpp
    worlds/rooms_test.cpp
    worlds/scrolling_test.cpp
    worlds/sliding_test.cpp
    worlds/steering_test.cpp
    worlds/tiles_test.cpp
  USES xge_test_support xge::core)
