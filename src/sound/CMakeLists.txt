pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile>=1.0.29)
pkg_check_modules(ogg REQUIRED IMPORTED_TARGET ogg)
pkg_check_modules(soxr REQUIRED IMPORTED_TARGET soxr)

xge_add_library(xge_sound
  SOURCES clips.cpp limiter.cpp mixer.cpp oscillator.cpp pitch.cpp sound_file.cpp voice.cpp wav_writer.cpp
  USES xge_base PkgConfig::sndfile PkgConfig::ogg PkgConfig::soxr)
