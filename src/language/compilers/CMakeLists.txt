target_sources(xge_language PRIVATE command_compiler.cpp conduct_compiler.cpp driver_compiler.cpp
                                    formula_compiler.cpp redraw_compiler.cpp routine_compiler.cpp
                                    rule_compiler.cpp sound_compiler.cpp state_compiler.cpp text_compiler.cpp
                                    world_compiler.cpp write_compiler.cpp)
