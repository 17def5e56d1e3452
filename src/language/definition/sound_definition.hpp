#pragma once

#include "language/definition/sprite_definition.hpp"

namespace xge::definition {

/// In the order of `Wave`.
inline const std::vector<std::string_view> waveNames{"square", "triangle", "sawtooth", "sine", "noise"};

struct Sounds : Sprites {
  Type note{"note",
            value,
            "A tone, and its length in seconds.",
            {{"pitch", false,
              "A name such as `A4`, `C#5` or `Eb3`, or hertz from 1 to 20000. Only noise may leave it out."},
             {"to", false, "Another pitch, which it glides to."},
             {"wave", false, "In place of the sound's.", waveNames}}};
  Type sound{
      "sound",
      elements,
      "Notes to synthesise, or a file.",
      {{"name", true, "Unique among sounds."},
       {"wave", false, "Of its notes; `square` by default.", waveNames}},
      {maybe("volume", number, "From 0 to 1; 0.3 by default."),
       maybe("path", label, "A WAV or Ogg file, in place of notes. It is found as an image is."),
       {{{"note", &note}, {"rest", &number}}, 0, many, "Played in turn. A rest is seconds of silence."}}};
  Type sounds{"sounds", elements, "The game's sounds.", {}, {atLeast(0, "sound", sound, "One sound.")}};
};

}  // namespace xge::definition
