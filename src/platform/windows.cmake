# The windows other than SDL2's. Each is a module that is loaded when it is asked for, so that no other run of a
# program waits for its library, or needs it.
include(GNUInstallDirs)

set(installedModules ${CMAKE_INSTALL_FULL_LIBDIR}/xge/${PROJECT_VERSION})
file(RELATIVE_PATH modulesFromProgram ${CMAKE_INSTALL_FULL_BINDIR} ${installedModules})
cmake_path(ABSOLUTE_PATH modulesFromProgram BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} NORMALIZE
           OUTPUT_VARIABLE builtModules)
# A program that embeds the engine may lie anywhere.
set_property(SOURCE window/modules.cpp PROPERTY COMPILE_DEFINITIONS
  XGE_MODULE_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}"
  XGE_MODULES_FROM_PROGRAM="${modulesFromProgram}"
  XGE_MODULES_FROM_LIBRARY="xge/${PROJECT_VERSION}"
  XGE_MODULES_ELSEWHERE="$<IF:$<BOOL:${PROJECT_IS_TOP_LEVEL}>,${installedModules},${builtModules}>")

find_package(OpenGL QUIET)
if(UNIX AND NOT APPLE)
  find_package(X11 QUIET)
endif()

# xge_add_window(name SOURCES file... USES target... [WITH_X11])
function(xge_add_window name)
  cmake_parse_arguments(ARG "WITH_X11" "" "SOURCES;USES" ${ARGN})
  set(module xge_window_${name})
  add_library(${module} MODULE ${ARG_SOURCES})
  set_target_properties(${module} PROPERTIES
    OUTPUT_NAME ${name}
    PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY ${builtModules}
    CXX_VISIBILITY_PRESET hidden
    INSTALL_RPATH_USE_LINK_PATH ON)
  target_include_directories(${module} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${module} PRIVATE ${ARG_USES} OpenGL::GL)
  if(ARG_WITH_X11 AND X11_FOUND)
    target_sources(${module} PRIVATE x11/connection.cpp)
    target_compile_definitions(${module} PRIVATE XGE_HAS_X11)
    target_link_libraries(${module} PRIVATE X11::X11)
  endif()
  install(TARGETS ${module} DESTINATION ${CMAKE_INSTALL_LIBDIR}/xge/${PROJECT_VERSION})
  add_dependencies(xge_platform ${module})
  string(TOUPPER ${name} upperName)
  set_property(SOURCE backends.cpp APPEND PROPERTY COMPILE_DEFINITIONS XGE_HAS_${upperName})
  set(windows ${windows} ${name} PARENT_SCOPE)
endfunction()

if(OPENGL_FOUND)
  # The two versions of SFML name their components differently, and neither accepts a request for the other.
  find_package(SFML 3 CONFIG QUIET COMPONENTS Graphics)
  if(SFML_FOUND)
    set(sfmlLibrary SFML::Graphics)
  else()
    find_package(SFML 2.5 CONFIG QUIET COMPONENTS graphics)
    set(sfmlLibrary sfml-graphics)
  endif()
  find_package(glfw3 3.3 CONFIG QUIET)
  find_package(raylib 6.0 CONFIG QUIET)
endif()

if(SFML_FOUND)
  xge_add_window(sfml SOURCES sfml/keys.cpp sfml/window.cpp USES ${sfmlLibrary} WITH_X11)
endif()
if(glfw3_FOUND)
  xge_add_window(opengl SOURCES opengl/window.cpp USES glfw)
endif()
if(raylib_FOUND)
  xge_add_window(raylib SOURCES raylib/input.cpp raylib/window.cpp USES raylib WITH_X11)
endif()

string(STRIP "SFML ${SFML_VERSION}" sfmlTitle)
add_feature_info("${sfmlTitle} window" SFML_FOUND "-w sfml; needs SFML 2.5 or later, and OpenGL")
add_feature_info("OpenGL window" glfw3_FOUND "-w opengl; needs GLFW 3.3 or later, and OpenGL")
add_feature_info("raylib window" raylib_FOUND "-w raylib; needs raylib 6.0 or later, and OpenGL")
