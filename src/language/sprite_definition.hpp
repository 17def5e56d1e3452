#pragma once

#include "language/basic_definition.hpp"

namespace xge::definition {

struct Sprites : Basics {
  Slot tint = maybe("color", paint, "White by default.");
  Type circle{"circle",
              elements,
              "A filled circle, which collides as one.",
              {},
              {one("radius", number, "In pixels."), tint}};
  Type rectangle{"rectangle",
                 elements,
                 "A filled rectangle.",
                 {},
                 {one("width", number, "In pixels."), one("height", number, "In pixels."), tint}};
  Type words{"text",
             elements,
             "Words or a number. Its box is the tight box of the ink.",
             {},
             {{{{"content", &label}, {"number", &number}},
               1,
               1,
               "Fixed words, or a number that is kept up to date."},
              one("size", number, "The em size in pixels, truncated."),
              tint}};
  Type flip{.name = "flip", .content = word, .meaning = "A mirroring.", .words = {"horizontal", "vertical"}};
  Type image{"image",
             elements,
             "A PNG or JPEG file, at its own size.",
             {},
             {one("path", label, "From the game's folder; `assets/...` may also lie beside that folder."),
              maybe("flip", flip, "Mirrors it.")}};
  Type line{
      "line",
      elements,
      "One straight line of a drawing. Later lines cover earlier ones.",
      {},
      {one("from", point, "From the sprite's top left; rounded, and never negative."),
       one("to", point, "Likewise."), tint, maybe("thickness", number, "In pixels, rounded; 1 by default.")}};
  Type bitmap{"bitmap",
              elements,
              "A picture of one colour, written as text.",
              {},
              {atLeast(1, "row", label, "`*` is solid and `.` is clear. All rows have one length."),
               maybe("scale", number, "The side of each character in pixels, rounded; 1 by default."), tint}};
  std::vector<Child> shapes{{"circle", &circle},
                            {"rectangle", &rectangle},
                            {"text", &words},
                            {"image", &image},
                            {"bitmap", &bitmap}};
  Type grid{"grid",
            elements,
            "Repeats a shape as separate objects, named `NAME.COLUMN.ROW` from 1.",
            {},
            {one("columns", number, "Truncated."),
             one("rows", number, "Truncated."),
             maybe("padding", partPoint, "The gap between cells, truncated; 0 by default."),
             {shapes, 1, 1, "Each cell's shape."}}};
  Type sprite{"sprite",
              elements,
              "What an object looks like.",
              {{"name", false, "For an animation to pick it by."}},
              {{withLinesAndGrid(), 1, 1, "One shape, any number of lines, or a grid."}}};
  Type frame{
      "frame", nothing, "One picture of an animation.", {{"sprite", true, "One of the object's sprites."}}};
  Type animation{
      "animation",
      elements,
      "Shows bitmaps or line drawings of one size in turn, round and round, while the object is active.",
      {},
      {one("interval", number, "Seconds for each picture, rounded to frames."),
       atLeast(2, "frame", frame, "In order. Every sprite must come up.")}};

  std::vector<Child> withLinesAndGrid() const {
    std::vector<Child> all = shapes;
    all.insert(all.end(), {{"line", &line, true}, {"grid", &grid}});
    return all;
  }
};

}  // namespace xge::definition
