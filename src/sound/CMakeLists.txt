xge_add_library(xge_sound SOURCES clips.cpp limiter.cpp mixer.cpp oscillator.cpp pitch.cpp voice.cpp USES xge_base)

if(NOT EMSCRIPTEN)
  xge_find_module(sndfile sndfile>=1.0.29)
  xge_find_module(ogg ogg)
  xge_find_module(soxr soxr)
  target_sources(xge_sound PRIVATE sound_file.cpp wav_writer.cpp)
  target_link_libraries(xge_sound PRIVATE PkgConfig::sndfile PkgConfig::ogg PkgConfig::soxr)
endif()
