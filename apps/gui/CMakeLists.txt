find_package(Qt6 6.4 QUIET COMPONENTS Widgets)

include(FeatureSummary)
add_feature_info("Qt application" Qt6Widgets_FOUND "xgegui; needs Qt 6.4 or later")
if(NOT Qt6Widgets_FOUND)
  return()
endif()

find_package(CLI11 REQUIRED)
add_subdirectory(editor)

xge_add_library(xge_gui
  SOURCES data_model.cpp icons.cpp inspector.cpp keyboard.cpp log_model.cpp log_pane.cpp main_window.cpp menus.cpp
          notice_bar.cpp options.cpp pause_pane.cpp plot_pane.cpp qt_window.cpp recent_games.cpp saving.cpp theme.cpp
          transport.cpp workbench.cpp workbench.hpp
  USES xge_programs xge_studio xge::platform xge::core)
target_link_libraries(xge_gui PUBLIC xge_gui_editor)
target_compile_definitions(xge_gui PUBLIC QT_NO_KEYWORDS)
set_target_properties(xge_gui PROPERTIES AUTOMOC ON)

add_executable(xgegui main.cpp)
target_include_directories(xgegui PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(xgegui PRIVATE xge_gui xge_programs xge::core CLI11::CLI11 fmt::fmt)
target_compile_definitions(xgegui PRIVATE XGE_VERSION="${PROJECT_VERSION}")
