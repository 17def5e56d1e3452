target_sources(xge_language PRIVATE legend.cpp map_expansion.cpp map_layout.cpp map_reader.cpp map_rooms.cpp)
