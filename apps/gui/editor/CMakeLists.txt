find_package(Threads REQUIRED)

xge_add_library(xge_gui_editor
  SOURCES code_view.cpp cursor_text.cpp file_format.cpp file_page.cpp file_tabs.cpp find_bar.cpp game_editor.cpp
          game_editor.hpp highlighter.cpp line_edits.cpp loader.cpp plain_text.cpp problem_list.cpp suggester.cpp
          typist.cpp
  USES xge::platform xge::core xge_base xge_xml Threads::Threads)
target_link_libraries(xge_gui_editor PUBLIC Qt6::Widgets)
target_include_directories(xge_gui_editor PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
set_target_properties(xge_gui_editor PROPERTIES AUTOMOC ON)
