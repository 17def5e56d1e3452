#include <emscripten/bind.h>

#include "editing.hpp"
#include "sound_files.hpp"
#include "stage.hpp"

namespace xge::web {

EMSCRIPTEN_BINDINGS(xge) {
  emscripten::class_<Project>("Project")
      .constructor<std::string>()
      .function("put", &Project::put)
      .function("load", &Project::load)
      .function("test", &Project::test)
      .function("webPage", &Project::webPage);
  emscripten::class_<Stage>("Stage")
      .constructor<val, double>()
      .function("open", &Stage::open)
      .function("edit", &Stage::edit)
      .function("tick", &Stage::tick)
      .function("setPlaying", &Stage::setPlaying)
      .function("step", &Stage::step)
      .function("seek", &Stage::seek)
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
  emscripten::function("textOfFile", textOfFile);
  emscripten::function("completionsAt", completionsAt);
  emscripten::function("helpOn", helpOn);
}

}  // namespace xge::web
