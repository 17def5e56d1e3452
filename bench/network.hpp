#pragma once

namespace xge::bench {

/// Traffic, rollbacks, a server's load, and memory over an hour.
void timeNetwork();

}  // namespace xge::bench
