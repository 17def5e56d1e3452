#pragma once

#include "base/limits.hpp"
#include "language/definition/sound_definition.hpp"

namespace xge::definition {

struct Steering : Sounds {
  Slot steers = maybe("when", number, "Only while this is true.");
  Slot pace = one("speed", number, "Pixels a frame.");
  std::vector<Attribute> aim{
      {"object", false, "An object, group, member or cell, or a link.", {}, Refers::object},
      {"class", false, "In place of `object`: objects or tiles of this class.", {}, Refers::objectClass}};
  Type chase{"chase",
             elements,
             "Heads for the nearest active match, or for a point. On a map it finds its way round walls.",
             aim,
             {steers, one("speed", number, "Pixels a frame; below 0 it flees."),
              maybe("turn", number, "The most degrees that it turns in a frame; no limit by default."),
              maybe("x", number, "Of the point or, with a match, from that one's centre."),
              maybe("y", number, "Likewise.")}};
  Type wander{
      "wander",
      elements,
      "Roams at random.",
      {},
      {steers, pace, maybe("turn", number, "The most degrees that it turns in a frame; 15 by default.")}};
  Type follow{"follow",
              elements,
              "Takes its top left corner from point to point.",
              {{"end",
                false,
                "After the last point: on to the first (the default), back the way it came, or no farther.",
                {"loop", "back", "stop"}},
               {"relative", false, "The points count from where it starts.", {"true", "false", "1", "0"}}},
              {steers, pace, atLeast(1, "point", point, "Worked out on each frame that it heads there.")}};
  Type attract{
      "attract",
      elements,
      "Gravity towards the centre of every active match.",
      aim,
      {steers, one("strength", number,
                   "Divided by the square of the distance, it is the acceleration; below 0 it repels.")}};
  Type steering{"steering",
                elements,
                "How an object moves by itself.",
                {},
                {{{{"chase", &chase}, {"wander", &wander}, {"follow", &follow}, {"attract", &attract}},
                  0,
                  many,
                  "The first that applies sets the velocity, and every `<attract>` adds to it."}}};
  Type cell{"cell",
            value,
            "Pixels between the places where it can turn, counted from where it starts.",
            {{"step",
              false,
              "It stops at each of them, unless it has been told to move again.",
              {"true", "false", "1", "0"}}}};
};

struct Worlds : Steering {
  Type span{.name = "world-length",
            .content = whole,
            .meaning = "A length.",
            .least = 1,
            .most = limits::worldSide};
  Type world{"world",
             elements,
             "Where the game takes place, if that is not just the window.",
             {{"wrap",
               false,
               "The edges that are joined: `horizontal` joins the left to the right.",
               {"horizontal", "vertical", "all"}}},
             {one("width", span, "Not an expression."), one("height", span, "Not an expression.")}};
  Type camera{
      "camera",
      elements,
      "Which part of the world the window shows.",
      {{"follow", false, "The object, or global link, that it keeps in the middle.", {}, Refers::object},
       {"within",
        false,
        "It shows nothing beyond the world (the default), or beyond the maps that show.",
        {"world", "maps"}}},
      {maybe("x", number, "The view's left side or, with `follow`, a shift of it."),
       maybe("y", number, "Likewise, its top.")}};
  Slot scroll =
      maybe("scroll", number,
            "Its share of the camera's motion: 1 by default, less for a background, 0 for a score.");

  Attribute character{"char", true, "Any one character but white space."};
  Type tile{
      "tile",
      elements,
      "A kind of tile.",
      {character,
       {"class",
        false,
        "For rules and questions to match. With none, nothing can touch it.",
        {},
        Refers::objectClass}},
      {atLeast(0, "sprite", sprite, "Any shape but a grid. With none, it fills its cell unseen."),
       maybe("animation", animation, "When each sprite shows."), maybe("inks", inks, "For its bitmaps."),
       maybe("position", partPoint,
             "In its cell. By default polygons and lines start at the corner, and the rest are centred.")}};
  Type place{
      "place",
      nothing,
      "A character that stands for an object.",
      {character,
       {"object",
        true,
        "The object that enters there, or the group that gets a member there.",
        {},
        Refers::object},
       {"on", false, "The character of a tile that lies under it.", {}, Refers::tile},
       {"align", false, "Centred in the cell (the default), or on its bottom.", {"center", "bottom"}}}};
  Type legend{
      "legend",
      elements,
      "What the characters of a map mean. A space is an empty cell, and so is `.` unless it is listed.",
      {},
      {{{{"tile", &tile}, {"place", &place}}, 0, many, "In any order."}}};
  Type tiled{"tiled", text, "The path of a `.tmx` file, from the game's folder."};
  Type room{"room",
            elements,
            "One way to build a room of a maze. Neighbours share their outer rows and columns.",
            {},
            {atLeast(1, "row", label, "Characters of the legend's tiles. All rooms have one size.")}};
  Type passage{
      "passage",
      elements,
      "One way to join two rooms of a maze, laid over both.",
      {{"direction", true, "From the first room to the second.", {"right", "down"}}},
      {atLeast(1, "row", label, "As in a room, but `?` leaves a cell as it is, unless the legend has it.")}};
  Type maze{"maze",
            elements,
            "Passages that are dug afresh at each reset. With `wall` they run between the cells with an even "
            "column and row, and it has `char`, or else `<columns>` and `<rows>`. With `<room>`s they run "
            "between rooms, and it has no attributes.",
            {{"wall", false, "The character of its walls.", {}, Refers::tile},
             {"floor", false, "That of its passages.", {}, Refers::tile},
             {"char", false, "The character of the cells that it fills in the map's rows."}},
            {maybe("columns", number,
                   "For a map with no rows: an odd number of cells from 3, or any number of rooms."),
             maybe("rows", number, "Likewise."),
             maybe("loops", number, "The share of its inner walls that is knocked through; 0 by default."),
             {{{"room", &room}, {"passage", &passage}},
              0,
              many,
              "In any order. Each is as likely as the others of its sort."}}};
  Type map{"map",
           elements,
           "A grid of tiles, and the objects that it places.",
           {{"name", true, "Unique among objects, groups, members and maps."},
            {"like", false, "Another map, to start from.", {}, Refers::model}},
           {maybe("position", point, "Of its top left; 0, 0 by default."),
            maybe("while", number, "It is in play only while this is true."),
            scroll,
            maybe("cell", number, "The side of a cell in pixels, rounded. A Tiled file has its own."),
            maybe("inks", inks, "For the bitmaps of all its tiles."),
            maybe("legend", legend, "Not for a Tiled file."),
            maybe("maze", maze, "The whole map, or a part of its rows."),
            {{{"row", &label, true}, {"tiled", &tiled}},
             0,
             1,
             "Rows of characters, all of one length; or a file."}}};
};

}  // namespace xge::definition
