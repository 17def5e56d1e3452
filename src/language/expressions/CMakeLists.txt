target_sources(xge_language PRIVATE binder.cpp expression.cpp expression_parser.cpp placelessness.cpp
                                    references.cpp scope.cpp)
