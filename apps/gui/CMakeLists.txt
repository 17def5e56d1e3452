find_package(Qt6 6.4 QUIET COMPONENTS Widgets)

include(FeatureSummary)
add_feature_info("Qt application" Qt6Widgets_FOUND "xgegui; needs Qt 6.4 or later")
if(Qt6Widgets_FOUND)
  add_subdirectory(editor)
endif()
