include(GNUInstallDirs)

install(TARGETS xge xge_base xge_xml xge_picture xge_sound xge_collide xge_sim xge_language xge_play
                xge_solve xge_platform)
install(DIRECTORY include/xge TYPE INCLUDE)
install(DIRECTORY games schema DESTINATION ${CMAKE_INSTALL_DATADIR}/xge)
install(DIRECTORY assets DESTINATION ${CMAKE_INSTALL_DATADIR}/xge OPTIONAL)
install(FILES LICENSE TYPE DOC)
