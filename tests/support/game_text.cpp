#include "support/game_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xge::test {
namespace {

std::string unlessEmpty(std::string_view tag, std::string_view content) {
  return content.empty() ? "" : element(tag, "", content);
}

std::string timer(std::string_view kind, Value seconds, std::string_view commands, Value guard) {
  return element("timer", "", when(guard) + seconds.inTag(kind) + std::string(commands));
}

std::string declaration(std::string_view tag, std::string_view name, std::string_view content,
                        std::string_view attributes = "") {
  return element(tag, attribute("name", name) + std::string(attributes), content);
}

}  // namespace

std::string attribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format(R"({}="{}" )", name, value);
}

std::string element(std::string_view tag, std::string_view attributes, std::string_view content) {
  return fmt::format("<{0}{1}{2}>{3}</{0}>\n", tag, attributes.empty() ? "" : " ", attributes, content);
}

std::string eachWord(std::string_view words, std::string_view before, std::string_view after) {
  std::string result;
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find(' '));
    result.append(before).append(word).append(after);
    words.remove_prefix(std::min(word.size() + 1, words.size()));
  }
  return result;
}

std::string Value::text() const { return text_ ? text_ : fmt::format("{}", number_); }

std::string Value::inTag(std::string_view tag) const { return unlessEmpty(tag, text()); }

std::string rectangle(Value width, Value height, Value color) {
  return element("rectangle", "", width.inTag("width") + height.inTag("height") + color.inTag("color"));
}

std::string circle(Value radius, Value color) {
  return element("circle", "", radius.inTag("radius") + color.inTag("color"));
}

std::string label(Value content, Value size, Value color) {
  return element("text", "", content.inTag("content") + size.inTag("size") + color.inTag("color"));
}

std::string number(Value value, Value size) {
  return element("text", "", value.inTag("number") + size.inTag("size"));
}

std::string textTemplate(Value text, Value size) {
  return element("text", "", text.inTag("template") + size.inTag("size"));
}

std::string image(Value path, Value flip) {
  return element("image", "", path.inTag("path") + flip.inTag("flip"));
}

std::string line(Value x1, Value y1, Value x2, Value y2, Value thickness, Value color) {
  return element(
      "line", "",
      point("from", x1, y1) + point("to", x2, y2) + color.inTag("color") + thickness.inTag("thickness"));
}

std::string bitmap(std::string_view rows, Value scale, Value color) {
  return element("bitmap", "",
                 eachWord(rows, "<row>", "</row>") + scale.inTag("scale") + color.inTag("color"));
}

std::string grid(Value columns, Value rows, std::string_view shape, Value padX, Value padY) {
  return element(
      "grid", "",
      columns.inTag("columns") + rows.inTag("rows") + point("padding", padX, padY) + std::string(shape));
}

std::string when(Value test) { return test.inTag("when"); }

std::string set(std::string_view variable, Value value) {
  return element("set", attribute("variable", variable), value.text());
}

std::string inc(std::string_view variable, Value amount) {
  return element("inc", attribute("variable", variable), amount.text());
}

std::string become(std::string_view mode, std::string_view object) {
  return element("become", attribute("mode", mode) + attribute("object", object), "");
}

std::string trigger(std::string_view object, std::string_view action) {
  return element("trigger", attribute("object", object) + attribute("action", action), "");
}

std::string move(std::string_view direction, Value distance) {
  return element("move", attribute("direction", direction), distance.text());
}

std::string with(std::string_view attributes, std::string_view content) {
  return element("with", attributes, content);
}

std::string spawn(std::string_view pool, std::string_view content) {
  return element("spawn", attribute("object", pool), content);
}

std::string attach(std::string_view object, Value x, Value y) {
  return element("attach", attribute("object", object), x.inTag("x") + y.inTag("y"));
}

std::string on(std::string_view verb, std::string_view object) {
  return element(verb, attribute("object", object), "");
}

std::string point(std::string_view tag, Value x, Value y) {
  return unlessEmpty(tag, x.inTag("x") + y.inTag("y"));
}

std::string random(Value min, Value max, std::string_view draw) {
  return element("random",
                 attribute("min", min.text()) + attribute("max", max.text()) + attribute("draw", draw), "");
}

ObjectText::ObjectText(std::string_view tag, std::string_view name) : tag_(tag), name_(name) {}

ObjectText& ObjectText::ofClass(std::string_view name) {
  class_ = name;
  return *this;
}

ObjectText& ObjectText::sprite(std::string_view shape, std::string_view name) {
  if (!shape.empty()) sprites_ += element("sprite", attribute("name", name), shape);
  return *this;
}

ObjectText& ObjectText::animation(Value interval, std::string_view frames, std::string_view attributes) {
  animation_ = element("animation", attributes,
                       interval.inTag("interval") + eachWord(frames, "<frame sprite='", "'/>"));
  return *this;
}

ObjectText& ObjectText::at(Value x, Value y) {
  position_ = point("position", x, y);
  return *this;
}

ObjectText& ObjectText::velocity(Value x, Value y) {
  velocity_ = point("velocity", x, y);
  return *this;
}

ObjectText& ObjectText::acceleration(Value x, Value y) {
  acceleration_ = point("acceleration", x, y);
  return *this;
}

ObjectText& ObjectText::heading(Value degrees) {
  heading_ = degrees.inTag("heading");
  return *this;
}

ObjectText& ObjectText::drag(Value fraction) {
  drag_ = fraction.inTag("drag");
  return *this;
}

ObjectText& ObjectText::hidden(Value flag) {
  hidden_ = flag.inTag("hidden");
  return *this;
}

ObjectText& ObjectText::collides(Value enabled) {
  enabled_ = enabled.inTag("enabled");
  return *this;
}

ObjectText& ObjectText::lockstep() {
  lockstep_ = "<lockstep>true</lockstep>";
  return enabled_.empty() ? collides() : *this;
}

ObjectText& ObjectText::pixel() {
  type_ = "<type>pixel</type>";
  return enabled_.empty() ? collides() : *this;
}

ObjectText& ObjectText::rule(std::string_view attributes, std::string_view commands) {
  rules_ += element("collision", attributes, commands);
  return enabled_.empty() && tag_ != "mode" ? collides() : *this;
}

ObjectText& ObjectText::action(std::string_view name, std::string_view commands) {
  actions_ += element("action", attribute("name", name), commands);
  return *this;
}

ObjectText& ObjectText::onKey(std::string_view key, std::string_view commands) {
  inputs_ += element("input", attribute("button", key), trigger(name_, key));
  return action(key, commands);
}

ObjectText& ObjectText::variable(std::string_view name, Value value, std::string_view attributes) {
  variables_ += declaration("variable", name, value.text(), attributes);
  return *this;
}

ObjectText& ObjectText::formula(std::string_view name, Value value) {
  variables_ += declaration("formula", name, value.text());
  return *this;
}

ObjectText& ObjectText::link(std::string_view name, std::string_view object) {
  variables_ += declaration("link", name, object);
  return *this;
}

ObjectText& ObjectText::onlyWhile(Value test) {
  while_ = test.inTag("while");
  return *this;
}

ObjectText& ObjectText::every(Value seconds, std::string_view commands, Value guard) {
  timers_ += timer("every", seconds, commands, guard);
  return *this;
}

ObjectText& ObjectText::after(Value seconds, std::string_view commands, Value guard) {
  timers_ += timer("after", seconds, commands, guard);
  return *this;
}

ObjectText& ObjectText::like(std::string_view name) {
  like_ = name;
  return *this;
}

ObjectText& ObjectText::condition(std::string_view attributes, std::string_view content) {
  conditions_ += element("condition", attributes, content);
  return *this;
}

ObjectText& ObjectText::arrives(std::string_view commands) {
  arrives_ += commands;
  return *this;
}

ObjectText& ObjectText::dies(std::string_view commands) {
  dies_ += commands;
  return *this;
}

ObjectText& ObjectText::ink(char character, std::string_view color) {
  inks_ += element("ink", attribute("char", {&character, 1}), color);
  return *this;
}

ObjectText& ObjectText::tether(Value x, Value y, Value color, Value thickness) {
  tether_ = element("tether", "", point("from", x, y) + color.inTag("color") + thickness.inTag("thickness"));
  return *this;
}

ObjectText& ObjectText::centreModes() {
  modesAlign_ = attribute("align", "center");
  return *this;
}

ObjectText& ObjectText::count(Value members) {
  count_ = members.inTag("count");
  return *this;
}

ObjectText& ObjectText::mode(std::string_view name) { return modes_.emplace_back("mode", name); }

ObjectText& ObjectText::unshown() {
  shown_ = false;
  return *this;
}

ObjectText& ObjectText::member(std::string_view name) { return members_.emplace_back("member", name); }

std::string ObjectText::xml() const {
  std::string content = sprites_ + animation_ + unlessEmpty("inks", inks_) + position_ + velocity_ +
                        acceleration_ + heading_ + drag_ + mass_ + hidden_ + while_;
  content += unlessEmpty("collisions", enabled_ + lockstep_ + type_ + grip_ + rules_);
  content += unlessEmpty("actions", actions_) + unlessEmpty("variables", variables_);
  content += unlessEmpty("timers", timers_) + unlessEmpty("conditions", conditions_);
  std::string modes;
  for (const ObjectText& each : modes_) modes += each.xml();
  if (!modes.empty()) content += element("modes", modesAlign_, modes);
  content += unlessEmpty("arrives", arrives_) + unlessEmpty("dies", dies_) + tether_;
  content += scroll_ + cell_ + steering_ + unlessEmpty("legend", legend_) + maze_ + rows_;
  for (const ObjectText& each : members_) content += each.xml();
  return declaration(tag_, name_, content + count_, attribute("class", class_) + attribute("like", like_));
}

StateText& StateText::shows(std::string_view names) {
  shows_ += eachWord(names, "<show object='", "'/>");
  return *this;
}

StateText& StateText::showsState(std::string_view name) {
  shows_ += element("show", attribute("state", name), "");
  return *this;
}

StateText& StateText::key(std::string_view button, std::string_view commands) {
  inputs_ += element("input", attribute("button", button), commands);
  return *this;
}

StateText& StateText::condition(std::string_view attributes, std::string_view content) {
  conditions_ += element("condition", attributes, content);
  return *this;
}

StateText& StateText::every(Value seconds, std::string_view commands, Value guard) {
  timers_ += timer("every", seconds, commands, guard);
  return *this;
}

StateText& StateText::after(Value seconds, std::string_view commands, Value guard) {
  timers_ += timer("after", seconds, commands, guard);
  return *this;
}

StateText& StateText::like(std::string_view name) {
  like_ = name;
  return *this;
}

std::string StateText::xml() const {
  return element("state", attribute("name", name_) + attribute("like", like_),
                 element("shows", "", shows_) + unlessEmpty("inputs", inputs_) +
                     unlessEmpty("conditions", conditions_) + unlessEmpty("timers", timers_) + camera_);
}

GameText::GameText() {
  window(400, 300);
  state("main");
}

void GameText::window(Value width, Value height, Value framerate, Value background) {
  window_ = element("window", "name='Test'",
                    width.inTag("width") + height.inTag("height") + background.inTag("background") +
                        "<fullscreen>false</fullscreen>" + framerate.inTag("framerate"));
}

void GameText::global(std::string_view name, Value value, std::string_view attributes) {
  globals_ += declaration("variable", name, value.text(), attributes);
}

void GameText::formula(std::string_view name, Value value) {
  globals_ += declaration("formula", name, value.text());
}

void GameText::link(std::string_view name, std::string_view object) {
  globals_ += declaration("link", name, object);
}

ObjectText& GameText::object(std::string_view name, std::string_view shape, Value x, Value y) {
  return objects_.emplace_back("object", name).sprite(shape).at(x, y);
}

ObjectText& GameText::box(std::string_view name, Value x, Value y, Value width, Value height) {
  return object(name, rectangle(width, height), x, y);
}

ObjectText& GameText::ball(std::string_view name, Value x, Value y, Value radius) {
  return object(name, circle(radius), x, y);
}

ObjectText& GameText::group(std::string_view name) { return objects_.emplace_back("group", name); }

ObjectText& GameText::boxes(std::string_view name, Value count, Value x, Value y) {
  return group(name).sprite(rectangle(10, 10)).at(x, y).count(count);
}

StateText& GameText::state(std::string_view name) { return states_.emplace_back(name); }

std::string GameText::xml() const {
  std::list<StateText> states = states_;
  std::string objectsXml;
  for (const ObjectText& each : objects_) {
    objectsXml += each.xml();
    if (each.shown_) states.front().shows(each.name_);
    states.front().inputs_ += each.inputs_;
  }
  std::string statesXml;
  for (const StateText& each : states) statesXml += each.xml();
  return element("game", "",
                 window_ + world_ + unlessEmpty("variables", globals_) + element("objects", "", objectsXml) +
                     element("states", "", statesXml));
}

}  // namespace xge::test
