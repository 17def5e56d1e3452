xge_add_test(completion_test SOURCES completion_test.cpp USES xge::core)

if(TARGET xge_gui_editor)
  find_package(Qt6 REQUIRED COMPONENTS Widgets Test)
  xge_add_library(xge_test_author SOURCES author.cpp USES xge_base GTest::gmock Qt6::Widgets)
  target_include_directories(xge_test_author PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  xge_add_test(editor_test SOURCES desk.cpp file_format_test.cpp loading_test.cpp saving_test.cpp typing_test.cpp
    USES xge_test_author xge_gui_editor xge::core Qt6::Test)
endif()
