find_package(FastFloat REQUIRED)

xge_add_library(xge_language
  SOURCES addresses.cpp agent_reader.cpp bundle.cpp cast.cpp colors.cpp compilation.cpp conduct_layout.cpp
          decimal_comma.cpp description.cpp draw_plan.cpp driver_expansion.cpp early_values.cpp expansion.cpp
          findings.cpp game.cpp includes.cpp inspection.cpp key_reach.cpp member_counts.cpp needs.cpp
          own_names.cpp reporter.cpp setting.cpp start_reads.cpp start_values.cpp watch_list.cpp
  USES xge_base xge_picture xge_sim xge_sound xge_xml FastFloat::fast_float)
add_subdirectory(compilers)
add_subdirectory(completion)
add_subdirectory(definition)
add_subdirectory(expressions)
add_subdirectory(likeness)
add_subdirectory(looks)
add_subdirectory(maps)
add_subdirectory(plans)
add_subdirectory(review)
add_subdirectory(tiled)
