# The libraries, their headers, and what find_package(xge) reads. The programs are installed by packaging/.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(libraries xge_core ${XGE_OUTER_TARGETS})
set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/xge)
if(NOT XGE_BUILD_SHARED)
  list(APPEND libraries ${XGE_CORE_TARGETS} xge_utfcpp)
  install(FILES cmake/FindRapidXML.cmake DESTINATION ${packageFolder})
endif()
install(TARGETS ${libraries} EXPORT xge INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT xge NAMESPACE xge:: FILE xgeTargets.cmake DESTINATION ${packageFolder})
install(DIRECTORY include/xge TYPE INCLUDE)

get_property(findings GLOBAL PROPERTY XGE_FINDINGS)
list(REMOVE_DUPLICATES findings)
list(JOIN findings "\n  " findings)
configure_file(cmake/xgeConfig.cmake.in xgeConfig.cmake @ONLY)
write_basic_package_version_file(xgeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/xgeConfig.cmake ${PROJECT_BINARY_DIR}/xgeConfigVersion.cmake
        DESTINATION ${packageFolder})
