# What XGE_BUILD_SHARED needs. The core's layers are compiled apart and linked as one library, so that a call from
# one to another costs what it does in a static build.
include(CheckLinkerFlag)
include(GNUInstallDirs)

if(XGE_BUILD_SHARED)
  # From the program or library itself, so that an installed tree can be moved.
  set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  file(RELATIVE_PATH librariesFromProgram ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  list(APPEND CMAKE_INSTALL_RPATH ${origin} ${origin}/${librariesFromProgram})
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
  # The build tree is laid out as an install is. CMake would otherwise pad its search paths with empty entries, and
  # those load libraries from the current folder, which may hold a stranger's game.
  set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
  cmake_path(ABSOLUTE_PATH librariesFromProgram BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} NORMALIZE
             OUTPUT_VARIABLE XGE_SHARED_FOLDER)
  check_linker_flag(CXX LINKER:-Bsymbolic-functions XGE_LINKER_BINDS_FUNCTIONS)
endif()

# xge_compile_for_sharing(name): nothing may replace the engine's functions at run time, so they can be inlined.
function(xge_compile_for_sharing name)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)
endfunction()

# xge_add_shared_library(xge_NAME file...)
function(xge_add_shared_library name)
  add_library(${name} SHARED ${ARGN})
  xge_compile_for_sharing(${name})
  xge_publish(${name})
  # The headers show the layout of classes, so any minor version may change the binary interface.
  set_target_properties(${name} PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    LIBRARY_OUTPUT_DIRECTORY ${XGE_SHARED_FOLDER}
    WINDOWS_EXPORT_ALL_SYMBOLS ON)
  if(XGE_LINKER_BINDS_FUNCTIONS)
    target_link_options(${name} PRIVATE LINKER:-Bsymbolic-functions)
  endif()
endfunction()
