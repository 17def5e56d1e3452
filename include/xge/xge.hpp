// All of `xge::core`, which needs no window, sound device or socket.
#pragma once

// To begin: `loadGame` gives a `Game`, its `start` gives a `World`, and a `Stepper` plays that.

#include "xge/agent.hpp"          // what a learning player can do, is after, and sees
#include "xge/assets.hpp"         // where a game's other files come from
#include "xge/batch.hpp"          // many worlds, stepped on all cores
#include "xge/benchmark.hpp"      // random play, and timing it
#include "xge/bundle.hpp"         // a game with all its files
#include "xge/completion.hpp"     // help for an editor
#include "xge/diagnostic.hpp"     // errors and warnings
#include "xge/draw.hpp"           // pictures, draw lists, PNG and GIF
#include "xge/environments.hpp"   // episodes for agents
#include "xge/features.hpp"       // a world as floats
#include "xge/game.hpp"           // loading a game, and starting its worlds
#include "xge/input.hpp"          // keys, buttons and the pointer
#include "xge/json.hpp"           // worlds, diagnostics and benchmarks as JSON
#include "xge/painter.hpp"        // a world as a draw list
#include "xge/playthrough.hpp"    // playing by a script, and recording
#include "xge/save.hpp"           // saving and restoring a world
#include "xge/script.hpp"         // play scripts
#include "xge/script_cursor.hpp"  // a script as input, a frame at a time
#include "xge/solver.hpp"         // searching for a win, and play-testing
#include "xge/sound.hpp"          // a game's sounds, and WAV
#include "xge/stepper.hpp"        // playing a frame
#include "xge/world.hpp"          // all that changes in play
#include "xge/xml_parser.hpp"     // choosing the XML library
