target_sources(xge_language PRIVATE likeness.cpp likeness_merge.cpp models.cpp)
