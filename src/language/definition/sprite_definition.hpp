#pragma once

#include "language/definition/basic_definition.hpp"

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
             {{{{"content", &label}, {"number", &number}, {"template", &label}},
               1,
               1,
               "Fixed words; a number that is kept up to date; or one line of both, as in `Score {score}`."},
              one("size", number, "The em size in pixels, truncated."),
              tint}};
  Type flip{.name = "flip",
            .content = word,
            .meaning = "A mirroring.",
            .words = {"horizontal", "vertical", "both"}};
  Slot mirroring = maybe("flip", flip, "Mirrors it.");
  Type rotation{.name = "rotation",
                .content = word,
                .meaning = "Degrees clockwise.",
                .words = {"0", "90", "180", "270"}};
  Type crop{"crop",
            elements,
            "A part of an image, such as one frame of a sprite sheet. It must lie within the image.",
            {},
            {one("x", number, "Its left side, in the file's pixels, rounded."),
             one("y", number, "Its top, likewise."), one("width", number, "Likewise."),
             one("height", number, "Likewise.")}};
  Type image{"image",
             elements,
             "A PNG or JPEG file, or a part of one.",
             {{"turns", false, "The object's heading turns it.", {"true", "false", "1", "0"}}},
             {one("path", label, "From the game's folder; `assets/...` may also lie beside that folder."),
              maybe("crop", crop, "The whole image by default."),
              maybe("scale", number, "The side of each of the file's pixels, rounded; 1 by default."),
              maybe("rotate", rotation, "After the crop and the scale, and before the flip."), mirroring}};
  Type line{
      "line",
      elements,
      "One straight line of a drawing. Later lines cover earlier ones.",
      {},
      {one("from", point, "From the sprite's top left; rounded, and never negative."),
       one("to", point, "Likewise."), tint, maybe("thickness", number, "In pixels, rounded; 1 by default.")}};
  Slot corners =
      atLeast(3, "point", point, "In order round the outline, from the sprite's top left; never negative.");
  Type polygon{"polygon",
               elements,
               "A filled outline, which collides as one. It may be concave.",
               {},
               {corners, tint}};
  Type shapeBox{
      "shape-box",
      elements,
      "A rectangle of a collision shape.",
      {},
      {one("x", number, "Its left side, from the sprite's."), one("y", number, "Its top, likewise."),
       one("width", number, "In pixels."), one("height", number, "In pixels.")}};
  Type shapeLine{"shape-line",
                 elements,
                 "A rectangle along a segment, cut off at the sides of the sprite.",
                 {},
                 {one("from", point, "From the sprite's top left."), one("to", point, "Likewise."),
                  maybe("thickness", number, "In pixels, half to each side; 1 by default.")}};
  Type shapePolygon{
      "shape-polygon", elements, "An outline in a collision shape. It may be concave.", {}, {corners}};
  Type collisionShape{"shape",
                      elements,
                      "What an object collides as, apart from its look. It lies within the sprite, and turns "
                      "and mirrors with it.",
                      {},
                      {{{{"box", &shapeBox}, {"line", &shapeLine}, {"polygon", &shapePolygon}},
                        1,
                        many,
                        "In any order; they may overlap."}}};
  Type ink{"ink",
           color,
           "Holds the [colour](#colours) of one character of a bitmap.",
           {{"char", true, "Any one character but `.` and white space."}}};
  Type inks{"inks",
            elements,
            "Colours for the characters of all the bitmaps here, in place of those that the bitmaps give.",
            {},
            {atLeast(1, "ink", ink, "One character's.")}};
  Type bitmap{"bitmap",
              elements,
              "A picture written as text.",
              {},
              {atLeast(1, "row", label,
                       "`.` is clear; `*` and the inks' characters are solid. All rows have one length."),
               maybe("scale", number, "The side of each character in pixels, rounded; 1 by default."),
               maybe("color", paint, "Of `*`; white by default."),
               atLeast(0, "ink", ink, "One for each other character."), mirroring}};
  std::vector<Child> shapes{{"circle", &circle}, {"rectangle", &rectangle}, {"text", &words},
                            {"image", &image},   {"bitmap", &bitmap},       {"polygon", &polygon}};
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
              {{withLinesAndGrid(), 1, 1, "One shape, any number of lines, or a grid."},
               maybe("shape", collisionShape, "With a grid, each cell's.")}};
  Type frame{"frame",
             nothing,
             "One picture of an animation.",
             {{"sprite", true, "One of the object's sprites.", {}, Refers::sprite}}};
  Type animation{
      "animation",
      elements,
      "Shows bitmaps, line drawings, polygons or images of one size in turn, round and round, while the "
      "object is active.",
      {{"once", false, "It stays on its last picture.", {"true", "false", "1", "0"}},
       {"align",
        false,
        "The pictures may be of any shape and size. Each is centred in a box that holds them all.",
        {"center"}}},
      {maybe("interval", number, "Seconds for each picture, rounded to frames. Several frames need it."),
       atLeast(1, "frame", frame, "In order. Every sprite must come up, here or in a mode's animation.")}};

  std::vector<Child> withLinesAndGrid() const {
    std::vector<Child> all = shapes;
    all.insert(all.end(), {{"line", &line, true}, {"grid", &grid}});
    return all;
  }
};

}  // namespace xge::definition
