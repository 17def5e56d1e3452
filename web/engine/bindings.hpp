#pragma once

#include <emscripten/bind.h>

#include "sound_files.hpp"
#include "stage.hpp"

namespace xge::web {

struct BoundClasses {
  emscripten::class_<Project> project;
  emscripten::class_<Stage> stage;
};

/// All that it takes to play a game. The linker leaves out what no binding reaches.
inline BoundClasses bindPlaying() {
  BoundClasses classes{emscripten::class_<Project>("Project"), emscripten::class_<Stage>("Stage")};
  classes.project.constructor<std::string>().function("put", &Project::put).function("load", &Project::load);
  classes.stage.constructor<val, double>()
      .function("open", &Stage::open)
      .function("tick", &Stage::tick)
      .function("setPlaying", &Stage::setPlaying)
      .function("key", &Stage::key)
      .function("uses", &Stage::uses)
      .function("pointTo", &Stage::pointTo)
      .function("setPad", &Stage::setPad)
      .function("letGo", &Stage::letGo)
      .function("touchButtons", &Stage::touchButtons)
      .function("kept", &Stage::kept)
      .function("set", &Stage::set)
      .function("mix", &Stage::mix);
  emscripten::constant("sampleRate", sampleRate);
  emscripten::constant("padCount", padCount);
  emscripten::function("learnSoundFile", learnSoundFile);
  emscripten::function("forgetSoundFiles", forgetSoundFiles);
  return classes;
}

}  // namespace xge::web
