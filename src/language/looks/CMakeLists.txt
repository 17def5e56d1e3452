target_sources(xge_language PRIVATE art_store.cpp bitmap_reader.cpp borrowed_sprites.cpp inks.cpp looks.cpp
                                    outline_reader.cpp templates.cpp wardrobe.cpp)
