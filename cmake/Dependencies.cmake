# Finding the engine's libraries. Whoever links to an installed static engine must find them too, so each call is
# noted, and xgeConfig.cmake repeats it.

# xge_find_package(name [option...]): find_package.
macro(xge_find_package name)
  find_package(${name} ${ARGN})
  if(${name}_FOUND)
    set_property(GLOBAL APPEND PROPERTY XGE_FINDINGS "find_dependency(${name})")
  endif()
endmacro()

# xge_find_module(name module): a pkg-config module, as the target PkgConfig::NAME.
function(xge_find_module name module)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${module})
  set_property(GLOBAL APPEND PROPERTY XGE_FINDINGS "pkg_check_modules(${name} REQUIRED QUIET IMPORTED_TARGET ${module})")
endfunction()
