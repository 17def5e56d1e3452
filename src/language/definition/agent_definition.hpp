#pragma once

#include "language/definition/basic_definition.hpp"

namespace xge::definition {

struct Agents {
  Agents() = default;
  Agents(const Agents&) = delete;
  Agents& operator=(const Agents&) = delete;
  ~Agents() = default;

  Type tap{
      "tap",
      nothing,
      "Keys go down for a frame, and up for the next.",
      {{"button", true, "A key's name in any letter case, or several parted by spaces.", {}, Refers::key}}};
  Type frames{
      .name = "frames", .content = whole, .meaning = "A number of frames.", .least = 1, .most = 100'000};
  Type start{"start",
             elements,
             "What is played at each reset, to get past the title screen.",
             {},
             {{{{"tap", &tap}, {"wait", &frames}}, 0, many, "In order."}}};
  Type action{
      "agent-action",
      elements,
      "One choice that an agent has at each step.",
      {{"name", true, "Unique among the agent's actions."},
       {"hold", false, "Keys that are down for as long as it is chosen, parted by spaces.", {}, Refers::key},
       {"tap", false, "Keys that are pressed afresh at each step, for one frame.", {}, Refers::key}},
      {maybe("point", basics().point, "Where the pointer goes; worked out at each step.")}};
  Type ending{"ending",
              optionalValue,
              "An end of an episode: a state, a test as its content, or both at once.",
              {{"state", false, "Any of these states, parted by spaces.", {}, Refers::state}}};
  Type observe{"observe",
               optionalValue,
               "Features for an agent: those of some objects, or the value of the expression in it.",
               {{"object", false, "Objects, groups or classes, parted by spaces.", {}, Refers::object}}};
  Type agent{"agent",
             elements,
             "Makes the game a learning environment for one player.",
             {{"seat", false, "The seat that it plays, in a game that has any.", {}, Refers::seat}},
             {maybe("start", start, "Nothing by default."),
              atLeast(1, "action", action, "They are numbered from 0."),
              one("reward", basics().number, "A step earns the change in this."),
              atLeast(0, "won", ending, "Judged after every frame."), atLeast(0, "lost", ending, "Likewise."),
              atLeast(0, "over", ending, "An end that is neither."),
              atLeast(0, "observe", observe,
                      "With no `object`, all that can collide or has an action is observed.")}};
};

}  // namespace xge::definition
