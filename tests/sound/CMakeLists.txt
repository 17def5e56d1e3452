pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

xge_add_library(xge_test_listening SOURCES listening.cpp USES xge::core PkgConfig::sndfile)
target_include_directories(xge_test_listening PRIVATE ${PROJECT_SOURCE_DIR}/tests)

xge_add_test(sound_test SOURCES file_test.cpp mixer_test.cpp notes_test.cpp
  USES xge_test_listening xge_test_support xge::platform xge::core PkgConfig::sndfile)

if(TARGET xge_test_process)
  xge_add_test(sound_program_test SOURCES program_test.cpp USES xge_test_listening xge_test_process xge::core)
  add_dependencies(sound_program_test xge)
  if(XGE_HAS_WINDOW)
    target_sources(sound_program_test PRIVATE window_test.cpp)
  endif()
endif()
