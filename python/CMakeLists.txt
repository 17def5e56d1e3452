find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

add_custom_target(xge_python)

# xge_add_extension(name SOURCES file... USES target...)
function(xge_add_extension name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  nanobind_add_module(${name} NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE ${ARG_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PRIVATE ${ARG_USES} fmt::fmt tsl::ordered_map)
  add_dependencies(xge_python ${name})
  install(TARGETS ${name} DESTINATION xge COMPONENT python)
endfunction()

xge_add_extension(_core SOURCES native/core.cpp native/environments.cpp native/games.cpp USES xge_programs xge::core)
# Apart, so that the package imports on a machine with no window library.
if(XGE_HAS_WINDOW)
  xge_add_extension(_window SOURCES native/window.cpp USES xge::platform xge::core)
endif()
# nanobind's own sources are not ours to mend.
target_compile_options(nanobind-static PRIVATE -w)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/games DESTINATION xge COMPONENT python)
