#include "bindings.hpp"

// What an exported page carries.
EMSCRIPTEN_BINDINGS(xge) { xge::web::bindPlaying(); }
