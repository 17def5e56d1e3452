include(GNUInstallDirs)

install(TARGETS xge)
if(XGE_BUILD_SHARED)
  # These bring their own dependencies, so find_package(xge) has nothing else to look for.
  include(CMakePackageConfigHelpers)
  set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/xge)
  install(TARGETS xge_core ${XGE_OUTER_TARGETS} EXPORT xge INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  # The exported file includes every NAME-*.cmake beside it, which xge-config-version.cmake would match.
  install(EXPORT xge NAMESPACE xge:: FILE xgeConfig.cmake DESTINATION ${packageFolder})
  write_basic_package_version_file(xgeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
  install(FILES ${PROJECT_BINARY_DIR}/xgeConfigVersion.cmake DESTINATION ${packageFolder})
else()
  install(TARGETS ${XGE_CORE_TARGETS} ${XGE_OUTER_TARGETS})
endif()
install(DIRECTORY include/xge TYPE INCLUDE)
install(DIRECTORY games schema DESTINATION ${CMAKE_INSTALL_DATADIR}/xge)
install(DIRECTORY assets DESTINATION ${CMAKE_INSTALL_DATADIR}/xge OPTIONAL)
# `./dev web` puts it there.
install(FILES ${XGE_WEB_RUNTIME} DESTINATION ${CMAKE_INSTALL_DATADIR}/xge OPTIONAL)
install(FILES LICENSE TYPE DOC)
