#include "support/seated_text.hpp"

#include <sstream>

namespace xge::test {

std::string hold(std::string_view action, Value test) {
  return element("hold", attribute("action", action), test.text());
}

std::string seek(std::string_view attributes, std::string_view rest) {
  return element("seek", attributes, rest);
}

std::string swap(std::string_view object, std::string_view with) {
  return element("swap", attribute("object", object) + attribute("with", with), "");
}

ObjectText& SeatedText::body(std::string_view name, Value x, Value y) {
  ObjectText& object = box(name, x, y).variable("shots", 0).action("fire", inc("self.shots"));
  for (const char* way : {"left", "right", "up", "down"}) object.action(way, move(way, 1));
  return object;
}

ObjectText& SeatedText::seat(std::string_view name, std::string_view body, std::string_view keys,
                             std::string_view camera) {
  std::string list;
  std::istringstream words{std::string(keys)};
  for (std::string word; words >> word;) {
    const std::size_t sign = word.find('=');
    list += element(
        "key", attribute("button", word.substr(0, sign)) + attribute("action", word.substr(sign + 1)), "");
  }
  first().shows(name);
  return drivers_
      .emplace_back(Driver{{"seat", name}, std::string(body), element("keys", "", list).append(camera)})
      .text;
}

ObjectText& SeatedText::mind(std::string_view name, std::string_view body) {
  first().shows(name);
  return drivers_.emplace_back(Driver{{"mind", name}, std::string(body), ""}).text;
}

void SeatedText::allow(std::string_view button, std::string_view seats) {
  const std::string start = "<input " + attribute("button", button);
  edit(start, start + attribute("seats", seats));
}

std::string SeatedText::xml() const {
  std::string text = GameText::xml();
  for (const Driver& driver : drivers_) {
    std::string own = driver.text.xml();
    own.insert(own.rfind("</"), driver.ending);
    own.insert(own.find('>'), attribute("body", driver.body));
    text.insert(text.find("</objects>"), own);
  }
  for (const auto& [from, to] : edits_) text.replace(text.find(from), from.size(), to);
  return text;
}

}  // namespace xge::test
