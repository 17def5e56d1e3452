find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_executable(xge
  command_line.cpp
  commands/bench.cpp
  commands/check.cpp
  commands/complete.cpp
  commands/export.cpp
  commands/join.cpp
  commands/language.cpp
  commands/list.cpp
  commands/manpage.cpp
  commands/new.cpp
  commands/ping.cpp
  commands/play.cpp
  commands/serve.cpp
  commands/show.cpp
  commands/sim.cpp
  commands/solve.cpp
  commands/test.cpp
  headless.cpp
  interruption.cpp
  load_option.cpp
  loading.cpp
  main.cpp
  network/attendance.cpp
  network/chat_line.cpp
  network/connection_options.cpp
  network/match_overlay.cpp
  network/match_recording.cpp
  network/match_window.cpp
  network/printing.cpp
  parameters.cpp
  progress.cpp
  report.cpp
  window_options.cpp)
target_include_directories(xge PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(xge PRIVATE xge_programs xge::net xge::platform xge::core CLI11::CLI11 fmt::fmt
  nlohmann_json::nlohmann_json Threads::Threads)
set_property(SOURCE command_line.cpp commands/manpage.cpp PROPERTY COMPILE_DEFINITIONS XGE_VERSION="${PROJECT_VERSION}")
