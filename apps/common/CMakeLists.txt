file(READ starter/game.xml starterGame)
file(READ starter/game.play starterScript)
configure_file(starter/starter_game.hpp.in starter_game.hpp @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS starter/game.xml starter/game.play)

xge_add_library(xge_programs SOURCES checking.cpp game_files.cpp starter.cpp web_page.cpp USES xge::core)
set_property(SOURCE web_page.cpp PROPERTY COMPILE_DEFINITIONS XGE_VERSION="${PROJECT_VERSION}")
target_include_directories(xge_programs PUBLIC ..)
target_include_directories(xge_programs SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# The programs find the games by one relative path, so the build tree gets a link where an install has them.
include(GNUInstallDirs)
file(RELATIVE_PATH gamesFromProgram ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/xge/games)
set_property(SOURCE game_files.cpp PROPERTY COMPILE_DEFINITIONS XGE_GAMES_FROM_PROGRAM="${gamesFromProgram}")
cmake_path(ABSOLUTE_PATH gamesFromProgram BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} NORMALIZE
           OUTPUT_VARIABLE gamesLink)
cmake_path(GET gamesLink PARENT_PATH dataFolder)
file(MAKE_DIRECTORY ${dataFolder})
set(XGE_WEB_RUNTIME ${dataFolder}/web-runtime.html CACHE FILEPATH "What `./dev web` builds; installed if it is there")
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/games ${gamesLink} RESULT linked SYMBOLIC)
if(NOT linked EQUAL 0)
  file(COPY ${PROJECT_SOURCE_DIR}/games DESTINATION ${dataFolder})
endif()
