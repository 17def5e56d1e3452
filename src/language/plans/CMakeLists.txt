target_sources(xge_language PRIVATE crowd_plan.cpp hold_plan.cpp world_plan.cpp)
