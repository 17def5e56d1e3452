#include "scenes.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace xge::bench {
namespace {

std::string gameOf(int side, const std::string& objects, const std::string& shows) {
  return fmt::format(R"(<game>
<window><width>{0}</width><height>{0}</height><background>color.black</background>
<fullscreen>false</fullscreen><framerate>60</framerate></window>
<objects>{1}</objects>
<states><state name="playing"><shows>{2}</shows></state></states>
</game>)",
                     side, objects, shows);
}

}  // namespace

int Swarm::side() const {
  return static_cast<int>(std::sqrt(circles * std::numbers::pi * radius * radius / 0.05));
}

std::string Swarm::xml() const {
  std::string group = fmt::format(R"(<group name="swarm">
<sprite><circle><radius>{0}</radius></circle></sprite>
<position><x><random min="0" max="{1}" /></x><y><random min="0" max="{1}" /></y></position>
<velocity><x><random min="-{2}" max="{2}" /></x><y><random min="-{2}" max="{2}" /></y></velocity>
<collisions><enabled>true</enabled>
<collision edge="all"><bounce /></collision><collision><bounce /></collision></collisions>)",
                                  radius, side() - 2 * radius, topSpeed);
  for (int circle = 0; circle < circles; ++circle) group += "<member />\n";
  return gameOf(side(), group + "</group>", R"(<show object="swarm" />)");
}

std::string separateObjects(int count) {
  std::string objects;
  std::string shows;
  for (int index = 0; index < count; ++index) {
    objects += fmt::format(R"(<object name="o{0}" class="c{1}">
<sprite><circle><radius>2</radius></circle></sprite>
<position><x>{2} * 8</x><y>{3} * 8</y></position><velocity><x>1</x><y>-2</y></velocity>
<collisions><enabled>true</enabled><collision class="c0"><bounce /></collision></collisions>
</object>
)",
                           index, index % 8, index % 500, index / 500);
    shows += fmt::format(R"(<show object="o{}" />)", index);
  }
  return gameOf(4000, objects, shows);
}

}  // namespace xge::bench
