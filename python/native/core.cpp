#include "bindings.hpp"
#include "xge/batch.hpp"
#include "xge/environments.hpp"

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param)
  using namespace xge;
  namespace nb = nanobind;
  // An environment that a program still has as it ends is no leak.
  nb::set_leak_warnings(false);
  const nb::exception<Error> error(module, "Error", PyExc_ValueError);
  nb::enum_<Result>(module, "Result", nb::is_arithmetic())
      .value("PLAYING", Result::playing)
      .value("WON", Result::won)
      .value("LOST", Result::lost)
      .value("OVER", Result::over)
      .value("CUT_SHORT", Result::cutShort);
  module.attr("MOST_ENVIRONMENTS") = Batch::mostWorlds;
  module.attr("MOST_THREADS") = Batch::mostThreads;
  module.attr("MOST_FRAME_SKIP") = EnvironmentOptions::mostFrameSkip;
  python::bindGames(module);
  python::bindEnvironments(module);
}
