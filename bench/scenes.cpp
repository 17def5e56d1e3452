#include "scenes.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "xge/stepper.hpp"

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

std::string millionTiles(std::string_view className) {
  std::string map = fmt::format(R"(<map name="more"><position><x>0</x><y>1000</y></position><cell>32</cell>
<legend><tile char="#" class="{}"><sprite><rectangle><width>32</width><height>32</height></rectangle></sprite></tile>
<place char="D" object="digger" on="#" /></legend>)",
                                className);
  for (std::size_t row = 0; row < 1000; ++row) {
    map += fmt::format("<row>{}{}</row>\n", row == 0 ? 'D' : '#', std::string(999, '#'));
  }
  return map + R"(</map>
<object name="digger"><sprite><circle><radius>1</radius></circle></sprite>
<variables><variable name="digs">0</variable></variables>
<conditions><condition variable="digs"><atleast>1</atleast><set variable="self.digs">0</set>
<with object="more"><when>it.column == it.row * 337 % 1000 + 1</when><die object="it" /></with>
</condition></conditions></object>)";
}

void emptyAThousandTiles(World& world) {
  world.set("digger.digs", 1);
  Stepper(world).step(world);
  if (world.evaluate(world.compile("remaining(more)")) != 999'000) throw Error("the tiles were not emptied");
}

std::string objectsAtRest(std::string_view className, int count) {
  return fmt::format(R"(<group name="more" class="{}">
<sprite><rectangle><width>20</width><height>20</height></rectangle></sprite>
<position><x>index % 300 * 32</x><y>1000 + floor(index / 300) * 32</y></position>
<collisions><enabled>true</enabled></collisions><count>{}</count></group>)",
                     className, count);
}

std::string Chase::xml() const {
  constexpr std::string_view body =
      R"(<sprite><rectangle><width>8</width><height>8</height></rectangle></sprite>
<position><x>8 + 16 * ((index * {0} + floor(index / 128) * 11) % 128)</x><y>8 + 16 * (floor(index * {1}) % 128)</y></position>
<collisions><enabled>true</enabled><collision class="wall"><stick /></collision></collisions>)";
  const std::string objects =
      fmt::format(R"(<map name="map"><cell>8</cell><legend><tile char="#" class="wall" /></legend>
<maze wall="#"><columns>257</columns><rows>257</rows><loops>{0}</loops></maze></map>
<group name="quarries">{1}<cell>8</cell><steering><wander><speed>1.3</speed></wander></steering><count>{2}</count></group>
<group name="chasers">{3}<variables><link name="prey" /></variables>
<arrives><with object="quarries"><when>it.index == index % {2} + 1</when><set variable="self.prey">it</set></with></arrives>
{4}<steering><chase object="self.prey"><speed>0.8 + index / 2500</speed></chase></steering><count>1000</count></group>)",
                  isMaze ? 0.05 : 1, fmt::format(body, 53, 67.3), quarries, fmt::format(body, 37, 23.7),
                  onCells ? "<cell>8</cell>" : "");
  return gameOf(257 * 8, objects,
                R"(<show object="map" /><show object="quarries" /><show object="chasers" />)");
}

}  // namespace xge::bench
