target_sources(xge_language PRIVATE driver_review.cpp flow_graph.cpp review.cpp rule_review.cpp usage.cpp
                                    world_review.cpp)
