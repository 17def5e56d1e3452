find_package(FastFloat REQUIRED)

xge_add_library(xge_language
  SOURCES addresses.cpp agent_reader.cpp art_store.cpp binder.cpp bitmap_reader.cpp bundle.cpp cast.cpp colors.cpp command_compiler.cpp
          command_definition.cpp compilation.cpp conduct_compiler.cpp conduct_layout.cpp crowd_plan.cpp
          decimal_comma.cpp definition.cpp description.cpp draw_plan.cpp expansion.cpp expression.cpp expression_parser.cpp
          formula_compiler.cpp game.cpp hold_plan.cpp inks.cpp inspection.cpp likeness.cpp likeness_merge.cpp looks.cpp
          member_counts.cpp needs.cpp own_names.cpp redraw_compiler.cpp reference_writer.cpp references.cpp
          reporter.cpp routine_compiler.cpp rule_compiler.cpp schema_writer.cpp scope.cpp sound_compiler.cpp
          start_reads.cpp start_values.cpp state_compiler.cpp structure_check.cpp templates.cpp
          key_reach.cpp early_values.cpp legend.cpp map_expansion.cpp map_layout.cpp map_reader.cpp map_rooms.cpp world_compiler.cpp world_plan.cpp outline_reader.cpp
          borrowed_sprites.cpp models.cpp text_compiler.cpp wardrobe.cpp watch_list.cpp write_compiler.cpp
          findings.cpp flow_graph.cpp includes.cpp review.cpp rule_review.cpp usage.cpp world_review.cpp
          driver_compiler.cpp driver_expansion.cpp driver_review.cpp placelessness.cpp setting.cpp
  USES xge_base xge_picture xge_sim xge_sound xge_xml FastFloat::fast_float)
add_subdirectory(completion)
add_subdirectory(tiled)
