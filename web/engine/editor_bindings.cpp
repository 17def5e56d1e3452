#include "bindings.hpp"
#include "editing.hpp"

namespace xge::web {

// What the playground loads.
EMSCRIPTEN_BINDINGS(xge) {
  const auto [project, stage] = bindPlaying();
  project.function("test", &Project::test).function("webPage", &Project::webPage);
  stage.function("edit", &Stage::edit).function("step", &Stage::step).function("seek", &Stage::seek);
  emscripten::function("textOfFile", textOfFile);
  emscripten::function("completionsAt", completionsAt);
  emscripten::function("helpOn", helpOn);
}

}  // namespace xge::web
