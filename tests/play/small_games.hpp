#pragma once

#include <string>

#include "xge/playthrough.hpp"

namespace xge::test {

inline std::string box(const std::string& name, const std::string& rest = "") {
  return "<object name='" + name + "'><sprite><rectangle><width>10</width><height>10</height></rectangle>" +
         "</sprite><position><x>0</x><y>0</y></position>" + rest + "</object>";
}

inline Game gameOf(const std::string& objects, const std::string& states, int framerate = 60) {
  LoadResult result = loadGame(
      "<game><window name='Test'><width>200</width><height>100</height><background>color.black</background>"
      "<fullscreen>false</fullscreen><framerate>" +
          std::to_string(framerate) +
          "</framerate></window>"
          "<variables><variable name='speed'>2</variable><variable name='state'>4</variable>"
          "<variable name='luck'><random min='0' max='1' /></variable></variables>"
          "<objects>" +
          objects + "</objects><states>" + states + "</states></game>",
      "test.xml", *memoryAssets());
  if (!result.game) throw Error(result.diagnostics);
  return *result.game;
}

/// While D is down, `walker` goes right at `speed`. P pushes the state `over`.
inline Game walkingGame(int framerate = 60) {
  return gameOf(box("walker",
                    "<actions><action name='go'><move direction='right'>speed</move></action></actions>"
                    "<variables><variable name='fuel'>0.5</variable></variables>"),
                "<state name='walking'><shows><show object='walker' /></shows><inputs>"
                "<input button='d'><trigger object='walker' action='go' /></input>"
                "<input button='p'><push state='over' /></input></inputs></state>"
                "<state name='over'><shows><show object='walker' /></shows></state>",
                framerate);
}

/// A click adds the pointer's place to `speed`, as 1000 * x + y.
inline Game clickingGame() {
  return gameOf(
      box("target"),
      "<state name='aiming'><shows><show object='target' /></shows><inputs><input button='mouse.left'>"
      "<inc variable='speed'>1000 * mouse.x + mouse.y</inc></input></inputs></state>");
}

inline Playthrough played(const std::string& script, const Playthrough::Options& options = {}) {
  Playthrough playthrough(walkingGame(), parseScript(script, "test.play"), options);
  while (playthrough.scriptIsPlaying()) playthrough.step();
  return playthrough;
}

}  // namespace xge::test
