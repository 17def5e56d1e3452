#pragma once

#include "network/match_window.hpp"
#include "xge/client.hpp"
#include "xge/script.hpp"

namespace xge::cli {

/// Joins a match, and stays until it ends, the script ends, the window is closed or a signal comes. With no
/// `window` it shows nothing. Throws `Error` if it is refused or loses the server.
Status attend(const net::Client::Options& options, std::optional<WaitingWindow> window,
              std::optional<Script> script, bool printsNews);

}  // namespace xge::cli
