find_package(FastFloat REQUIRED)

xge_add_library(xge_language
  SOURCES addresses.cpp art_store.cpp cast.cpp colors.cpp command_compiler.cpp command_definition.cpp
          compilation.cpp crowd_plan.cpp definition.cpp description.cpp draw_plan.cpp expansion.cpp expression.cpp
          expression_parser.cpp game.cpp inspection.cpp looks.cpp reference_writer.cpp reporter.cpp rule_compiler.cpp
          schema_writer.cpp start_values.cpp state_compiler.cpp structure_check.cpp text_compiler.cpp wardrobe.cpp
          bitmap_reader.cpp likeness.cpp likeness_merge.cpp sound_compiler.cpp
  USES xge_base xge_picture xge_sim xge_sound xge_xml FastFloat::fast_float)
