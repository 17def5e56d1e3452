#pragma once

namespace xge::bench {

/// Times scenes that are built to be hard on an engine, each at two sizes.
void timeAwkwardScenes();

}  // namespace xge::bench
