find_package(CLI11 REQUIRED)

add_executable(xge
  command_line.cpp
  commands/bench.cpp
  commands/check.cpp
  commands/language.cpp
  commands/list.cpp
  commands/new.cpp
  commands/play.cpp
  commands/show.cpp
  commands/sim.cpp
  commands/solve.cpp
  commands/test.cpp
  headless.cpp
  load_option.cpp
  loading.cpp
  main.cpp
  progress.cpp
  report.cpp)
target_include_directories(xge PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(xge PRIVATE xge_programs xge::platform xge::core CLI11::CLI11 fmt::fmt)
set_property(SOURCE command_line.cpp PROPERTY COMPILE_DEFINITIONS XGE_VERSION="${PROJECT_VERSION}")
