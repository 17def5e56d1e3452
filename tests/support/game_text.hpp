#pragma once

#include <list>
#include <string>
#include <string_view>

namespace xge::test {

/// The content of a value's element: a number, an expression or a tag. It does not own its text.
class Value {
public:
  Value(int number) : number_(number) {}
  Value(double number) : number_(number) {}
  Value(const char* text) : text_(text) {}
  Value(const std::string& text) : text_(text.c_str()) {}

  /// `<tag>value</tag>`, or nothing if the value is "".
  std::string inTag(std::string_view tag) const;
  std::string text() const;

private:
  double number_ = 0;
  const char* text_ = nullptr;
};

std::string element(std::string_view tag, std::string_view attributes, std::string_view content);
/// Nothing, if the value is "".
std::string attribute(std::string_view name, std::string_view value);
/// Each word, between `before` and `after`. The words are parted by spaces.
std::string eachWord(std::string_view words, std::string_view before, std::string_view after);

// The shapes that go in a `<sprite>`. An argument of "" leaves its tag out.

std::string rectangle(Value width, Value height, Value color = "");
std::string circle(Value radius, Value color = "");
std::string label(Value content, Value size = 20, Value color = "");
std::string number(Value value, Value size = 20);
std::string textTemplate(Value text, Value size = 20);
std::string image(Value path, Value flip = "");
std::string line(Value x1, Value y1, Value x2, Value y2, Value thickness = "", Value color = "");
/// The rows are parted by spaces.
std::string bitmap(std::string_view rows, Value scale = "", Value color = "");
std::string grid(Value columns, Value rows, std::string_view shape, Value padX = "", Value padY = "");

// Guards, commands and values.

/// Nothing, if the test is "".
std::string when(Value test);
std::string set(std::string_view variable, Value value);
std::string inc(std::string_view variable, Value amount = "");
std::string become(std::string_view mode, std::string_view object = "");
std::string trigger(std::string_view object, std::string_view action);
std::string move(std::string_view direction, Value distance);
std::string with(std::string_view attributes, std::string_view content);
std::string spawn(std::string_view pool, std::string_view content = "");
std::string attach(std::string_view object, Value x = "", Value y = "");
/// A command with nothing but an `object`, such as `<die>` or `<fire>`.
std::string on(std::string_view verb, std::string_view object);
/// Such as a `<position>`.
std::string point(std::string_view tag, Value x, Value y);
std::string random(Value min, Value max, std::string_view draw = "");

/// An `<object>`, `<group>`, `<map>`, `<member>` or `<mode>`. Its parts are written in the language's order,
/// whatever the calls'.
class ObjectText {
public:
  ObjectText(std::string_view tag, std::string_view name);

  ObjectText& ofClass(std::string_view name);
  ObjectText& like(std::string_view name);
  ObjectText& sprite(std::string_view shape, std::string_view name = "");
  /// The frames' sprite names are parted by spaces.
  ObjectText& animation(Value interval, std::string_view frames, std::string_view attributes = "");
  ObjectText& at(Value x, Value y);
  ObjectText& velocity(Value x, Value y);
  ObjectText& acceleration(Value x, Value y);
  ObjectText& heading(Value degrees);
  ObjectText& drag(Value fraction);
  ObjectText& hidden(Value flag = "true");
  ObjectText& onlyWhile(Value test);
  /// Collisions are left out until this, or one of the next three, is called.
  ObjectText& collides(Value enabled = "true");
  ObjectText& lockstep();
  ObjectText& pixel();
  ObjectText& rule(std::string_view attributes, std::string_view commands);
  ObjectText& action(std::string_view name, std::string_view commands);
  /// An action named after the key, which the first state triggers with that key.
  ObjectText& onKey(std::string_view key, std::string_view commands);
  ObjectText& variable(std::string_view name, Value value, std::string_view attributes = "");
  ObjectText& formula(std::string_view name, Value value);
  ObjectText& link(std::string_view name, std::string_view object = "");
  ObjectText& every(Value seconds, std::string_view commands, Value guard = "");
  ObjectText& after(Value seconds, std::string_view commands, Value guard = "");
  ObjectText& condition(std::string_view attributes, std::string_view content);
  ObjectText& arrives(std::string_view commands);
  ObjectText& dies(std::string_view commands);
  ObjectText& ink(char character, std::string_view color);
  ObjectText& tether(Value x, Value y, Value color = "", Value thickness = "");
  ObjectText& mass(Value amount);
  ObjectText& grip(Value flag = "true");
  /// A rule that makes a class solid.
  ObjectText& sticksTo(std::string_view className, std::string_view commands = "");
  ObjectText& scroll(Value share);
  ObjectText& cell(Value side, std::string_view attributes = "");
  ObjectText& steering(std::string_view ways);
  /// Adds to a map's legend.
  ObjectText& legend(std::string_view entries);
  /// A map's rows, parted by spaces.
  ObjectText& rows(std::string_view text);
  ObjectText& maze(std::string_view attributes, Value columns, Value rows, Value loops = "",
                   std::string_view parts = "");
  ObjectText& centreModes();
  ObjectText& count(Value members);
  /// Keeps it out of the first state's `<shows>`.
  ObjectText& unshown();
  /// Adds a member to this group, and returns the member.
  ObjectText& member(std::string_view name = "");
  /// Adds a mode, and returns the mode.
  ObjectText& mode(std::string_view name);

  std::string xml() const;

private:
  friend class GameText;

  std::string tag_, name_, class_, sprites_, animation_, position_, velocity_, acceleration_, heading_, drag_;
  std::string hidden_, enabled_, lockstep_, type_, rules_, actions_, variables_, inputs_;
  std::string like_, while_, timers_, conditions_, arrives_, dies_, count_, inks_, tether_, modesAlign_;
  std::string mass_, grip_, scroll_, cell_, steering_, legend_, maze_, rows_;
  std::list<ObjectText> members_, modes_;
  bool shown_ = true;
};

class StateText {
public:
  explicit StateText(std::string_view name) : name_(name) {}

  /// The names are parted by spaces.
  StateText& shows(std::string_view names);
  StateText& showsState(std::string_view name);
  StateText& key(std::string_view button, std::string_view commands);
  StateText& condition(std::string_view attributes, std::string_view content);
  StateText& every(Value seconds, std::string_view commands, Value guard = "");
  StateText& after(Value seconds, std::string_view commands, Value guard = "");
  StateText& like(std::string_view name);
  StateText& camera(std::string_view follow, Value x = "", Value y = "", std::string_view within = "");

  std::string xml() const;

private:
  friend class GameText;

  std::string name_, like_, shows_, inputs_, conditions_, timers_, camera_;
};

/// Writes a game file. Unless told otherwise it has a black window of 400 by 300 at 60 frames a second, and
/// a first state, "main", that shows every object.
class GameText {
public:
  GameText();

  void window(Value width, Value height, Value framerate = 60, Value background = "color.black");
  void world(Value width, Value height, std::string_view wrap = "");
  void global(std::string_view name, Value value, std::string_view attributes = "");
  void formula(std::string_view name, Value value);
  void link(std::string_view name, std::string_view object = "");
  ObjectText& object(std::string_view name, std::string_view shape, Value x = 0, Value y = 0);
  /// An object that is a white rectangle.
  ObjectText& box(std::string_view name, Value x = 0, Value y = 0, Value width = 10, Value height = 10);
  /// An object that is a white circle.
  ObjectText& ball(std::string_view name, Value x, Value y, Value radius = 5);
  ObjectText& group(std::string_view name);
  ObjectText& trait(std::string_view name) { return objects_.emplace_back("trait", name).unshown(); }
  /// A group of boxes of 10 by 10.
  ObjectText& boxes(std::string_view name, Value count, Value x = 0, Value y = 0);
  /// The same, hidden.
  ObjectText& pool(std::string_view name, Value count) { return boxes(name, count).hidden(); }
  ObjectText& map(std::string_view name, Value cell);
  StateText& first() { return states_.front(); }
  StateText& state(std::string_view name);

  std::string xml() const;

private:
  std::string window_, world_, globals_;
  std::list<ObjectText> objects_;
  std::list<StateText> states_;
};

}  // namespace xge::test
