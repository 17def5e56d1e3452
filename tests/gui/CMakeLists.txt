# These run on a virtual X screen.
if(NOT TARGET xge_gui OR NOT TARGET xge_test_screen)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Widgets Test)
xge_add_test(gui_test SOURCES running_test.cpp studying_test.cpp user.cpp
  USES xge_test_author xge_test_screen xge_test_process xge_test_support xge_gui xge_studio xge::platform xge::core Qt6::Test)
target_compile_definitions(gui_test PRIVATE XGE_GUI_PROGRAM="$<TARGET_FILE:xgegui>")
add_dependencies(gui_test xge xgegui)
# The graphics drivers leak, and are unloaded before the leaks could be told from ours.
set_property(TEST gui_test PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
