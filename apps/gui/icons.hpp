#pragma once

#include <QIcon>
#include <cstdint>

namespace xge::gui {

enum class Symbol : std::uint8_t { play, pause, step, stepBack, replay, reset, close };

/// In the colour of the application's text, whatever that is when it is drawn.
QIcon iconOf(Symbol symbol);

}  // namespace xge::gui
