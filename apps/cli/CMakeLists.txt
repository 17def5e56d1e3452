find_package(CLI11 REQUIRED)

file(READ starter/game.xml starterGame)
file(READ starter/game.play starterScript)
configure_file(starter/starter_game.hpp.in starter_game.hpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS starter/game.xml starter/game.play)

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
  game_files.cpp
  headless.cpp
  load_option.cpp
  loading.cpp
  main.cpp
  progress.cpp
  report.cpp)
target_include_directories(xge PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_include_directories(xge SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(xge PRIVATE xge::platform xge::core CLI11::CLI11 fmt::fmt)
set_property(SOURCE command_line.cpp PROPERTY COMPILE_DEFINITIONS XGE_VERSION="${PROJECT_VERSION}")

# The program finds its games by one relative path, so the build tree gets a link where an install has them.
include(GNUInstallDirs)
file(RELATIVE_PATH gamesFromProgram ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/xge/games)
set_property(SOURCE game_files.cpp PROPERTY COMPILE_DEFINITIONS XGE_GAMES_FROM_PROGRAM="${gamesFromProgram}")
cmake_path(ABSOLUTE_PATH gamesFromProgram BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} NORMALIZE
           OUTPUT_VARIABLE gamesLink)
cmake_path(GET gamesLink PARENT_PATH dataFolder)
file(MAKE_DIRECTORY ${dataFolder})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/games ${gamesLink} RESULT linked SYMBOLIC)
if(NOT linked EQUAL 0)
  file(COPY ${PROJECT_SOURCE_DIR}/games DESTINATION ${dataFolder})
endif()
