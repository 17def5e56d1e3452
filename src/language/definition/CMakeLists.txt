target_sources(xge_language PRIVATE command_definition.cpp definition.cpp reference_writer.cpp
                                    schema_writer.cpp structure_check.cpp)
