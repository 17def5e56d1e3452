xge_add_library(xge_sound SOURCES clips.cpp limiter.cpp mixer.cpp oscillator.cpp pitch.cpp voice.cpp USES xge_base)

if(NOT EMSCRIPTEN)
  pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile>=1.0.29)
  pkg_check_modules(ogg REQUIRED IMPORTED_TARGET ogg)
  pkg_check_modules(soxr REQUIRED IMPORTED_TARGET soxr)
  target_sources(xge_sound PRIVATE sound_file.cpp wav_writer.cpp)
  target_link_libraries(xge_sound PRIVATE PkgConfig::sndfile PkgConfig::ogg PkgConfig::soxr)
endif()
