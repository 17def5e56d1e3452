xge_add_library(xge_test_room SOURCES relay.cpp room.cpp USES xge::net xge::core PkgConfig::XGE_ENET)
target_include_directories(xge_test_room PRIVATE ${PROJECT_SOURCE_DIR}/tests)
set(uses xge_test_room xge::net xge::core PkgConfig::XGE_ENET)

xge_add_test(net_test
  SOURCES
    guards_test.cpp matches_test.cpp own_keys_test.cpp prediction_test.cpp strange_servers_test.cpp wire_test.cpp
  USES xge_test_support ${uses})

if(TARGET xge_test_process)
  xge_add_test(net_process_test SOURCES processes_test.cpp USES xge_test_process ${uses})
  add_dependencies(net_process_test xge)
  if(XGE_HAS_WINDOW)
    xge_add_test(net_window_test SOURCES windows_test.cpp USES xge_test_screen xge_test_process xge::platform xge::core)
    add_dependencies(net_window_test xge)
  endif()
endif()
