#include "support/world_text.hpp"

#include <fmt/format.h>

namespace xge::test {
namespace {

std::string pointsOf(const std::vector<Vec2>& points) {
  std::string text;
  for (const Vec2 each : points) text += point("point", each.x, each.y);
  return text;
}

}  // namespace

std::string polygon(const std::vector<Vec2>& points, Value color) {
  return element("polygon", "", pointsOf(points) + color.inTag("color"));
}

std::string shape(std::string_view parts) { return element("shape", "", parts); }

std::string area(Value x, Value y, Value width, Value height) {
  return element("box", "", xy(x, y) + width.inTag("width") + height.inTag("height"));
}

std::string tile(char character, std::string_view className, std::string_view sprite, std::string_view rest) {
  return element("tile", fmt::format("char='{}' ", character) + attribute("class", className),
                 (sprite.empty() ? "" : element("sprite", "", sprite)).append(rest));
}

std::string place(char character, std::string_view object, std::string_view attributes) {
  return element("place", fmt::format("char='{}' object='{}' {}", character, object, attributes), "");
}

std::string room(std::string_view rows) { return element("room", "", eachWord(rows, "<row>", "</row>")); }

std::string passage(std::string_view direction, std::string_view rows) {
  return element("passage", attribute("direction", direction), eachWord(rows, "<row>", "</row>"));
}

std::string chase(std::string_view attributes, Value speed, std::string_view rest, Value guard) {
  return element("chase", attributes, (when(guard) + speed.inTag("speed")).append(rest));
}

std::string wander(Value speed, Value degrees) {
  return element("wander", "", speed.inTag("speed") + turn(degrees));
}

std::string follow(std::string_view attributes, Value speed, const std::vector<Vec2>& points) {
  return element("follow", attributes, speed.inTag("speed") + pointsOf(points));
}

std::string attract(std::string_view attributes, Value strength) {
  return element("attract", attributes, strength.inTag("strength"));
}

std::string turn(Value degrees) { return degrees.inTag("turn"); }

std::string xy(Value x, Value y) { return x.inTag("x") + y.inTag("y"); }

ObjectText& ObjectText::mass(Value amount) {
  mass_ = amount.inTag("mass");
  return *this;
}

ObjectText& ObjectText::grip(Value flag) {
  grip_ = flag.inTag("grip");
  return *this;
}

ObjectText& ObjectText::sticksTo(std::string_view className, std::string_view commands) {
  return rule(attribute("class", className), std::string("<stick/>").append(commands));
}

ObjectText& ObjectText::scroll(Value share) {
  scroll_ = share.inTag("scroll");
  return *this;
}

ObjectText& ObjectText::cell(Value side, std::string_view attributes) {
  cell_ = side.text().empty() ? "" : element("cell", attributes, side.text());
  return *this;
}

ObjectText& ObjectText::steering(std::string_view ways) {
  steering_ = element("steering", "", ways);
  return *this;
}

ObjectText& ObjectText::legend(std::string_view entries) {
  legend_ += entries;
  return *this;
}

ObjectText& ObjectText::rows(std::string_view text) {
  rows_ = eachWord(text, "<row>", "</row>\n");
  return *this;
}

ObjectText& ObjectText::maze(std::string_view attributes, Value columns, Value rows, Value loops,
                             std::string_view parts) {
  maze_ = element("maze", attributes,
                  columns.inTag("columns") + rows.inTag("rows") + loops.inTag("loops") + std::string(parts));
  return *this;
}

StateText& StateText::camera(std::string_view follow, Value x, Value y, std::string_view within) {
  camera_ = element("camera", attribute("follow", follow) + attribute("within", within), xy(x, y));
  return *this;
}

void GameText::world(Value width, Value height, std::string_view wrap) {
  world_ = element("world", attribute("wrap", wrap), width.inTag("width") + height.inTag("height"));
}

ObjectText& GameText::map(std::string_view name, Value cell) {
  return objects_.emplace_back("map", name).cell(cell);
}

}  // namespace xge::test
