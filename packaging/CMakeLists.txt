# What is installed for people who run the programs, and the Debian package of it all.
include(GNUInstallDirs)

# xge_install_program(name originalName): XMLGameEngine's name for it is a link.
function(xge_install_program name originalName)
  install(TARGETS ${name})
  # Elsewhere, names that differ only in case are one file.
  if(UNIX AND NOT APPLE)
    file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    file(CREATE_LINK ${name} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${originalName} SYMBOLIC)
    install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${originalName} TYPE BIN)
  endif()
endfunction()

set(data ${CMAKE_INSTALL_DATADIR})
xge_install_program(xge XGECLI)
install(DIRECTORY ../games ../schema DESTINATION ${data}/xge)
install(FILES ${XGE_WEB_RUNTIME} DESTINATION ${data}/xge OPTIONAL)
install(DIRECTORY ../docs TYPE DOC)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(FILES xge.bash DESTINATION ${data}/bash-completion/completions RENAME xge)
install(FILES xge.fish DESTINATION ${data}/fish/vendor_completions.d)
# Debian's zsh looks for packages' completions in a folder of its own.
if(CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
  install(FILES xge.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _xge)
else()
  install(FILES xge.zsh DESTINATION ${data}/zsh/site-functions RENAME _xge)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT xge.1 COMMAND xge manpage > xge.1 DEPENDS xge)
  add_custom_target(manpage ALL DEPENDS xge.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/xge.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(TARGET xgegui)
  xge_install_program(xgegui XGEGUI)
  install(FILES xgegui.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES xge.bash DESTINATION ${data}/bash-completion/completions RENAME xgegui)
  install(FILES xge.fish DESTINATION ${data}/fish/vendor_completions.d RENAME xgegui.fish)
  install(FILES xgegui.desktop DESTINATION ${data}/applications)
  install(FILES xge.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  # Qt loads these by itself, so no library names them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The XGE project")
set(CPACK_PACKAGE_DESCRIPTION "A game is one XML file with no code in it. This package has the player xge, the
editor xgegui, the games, and the engine as a C++ library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ${XGE_BUILD_SHARED})
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
