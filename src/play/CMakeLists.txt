find_package(nlohmann_json REQUIRED)

xge_add_library(xge_play
  SOURCES
    benchmark.cpp
    expectations.cpp
    expression_parts.cpp
    json.cpp
    parse_script.cpp
    playthrough.cpp
    quoted_name.cpp
    random_player.cpp
    script.cpp
    survey.cpp
  USES xge_language xge_sim xge_base nlohmann_json::nlohmann_json)
