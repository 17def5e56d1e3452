target_sources(xge_language PRIVATE completion.cpp declarations.cpp markup_lexer.cpp name_offers.cpp offers.cpp
                                    situation.cpp tag_offers.cpp)
