#include "sim/selection.hpp"

#include <algorithm>

namespace xge {

void runWith(Frame& frame, const Command& command, const Cause& cause) {
  using Pick = Selector::Pick;
  const Selector& selector = frame.model.selectors[command.index];
  const Reader outer = frame.reader(cause.actors);
  Reader reader = outer;
  std::vector<ObjectId>& chosen = frame.notes;
  const std::size_t bottom = chosen.size();
  outer.forEach(command.target, &Flags::inPlay, command.site, [&](ObjectId id) {
    if (selector.classId != none && frame.model.familyOf(id).classId != selector.classId) return true;
    reader.it() = id;
    if ((selector.pick == Pick::nearest && id == cause.self()) || !reader.holds(selector.when)) return true;
    chosen.push_back(id);
    return selector.pick != Pick::first;
  });

  const std::span<ObjectId> matches = std::span(chosen).subspan(bottom);
  if (matches.empty()) return;
  if (selector.pick == Pick::nearest) {
    const Vec2 centre = reader.centre(cause.self());
    matches[0] = std::ranges::min(matches, {}, [&](ObjectId id) {
      const Vec2 way = reader.centre(id) - centre;
      return dot(way, way);
    });
  } else if (selector.pick == Pick::random) {
    matches[0] = matches[static_cast<std::size_t>(reader.draw() * static_cast<double>(matches.size()))];
  }
  const std::size_t top = bottom + (selector.pick == Pick::all ? matches.size() : 1);
  for (std::size_t place = bottom; place < top; ++place) {
    runCommands(frame, command.body, cause.withIt(chosen[place]));
  }
  chosen.resize(bottom);
}

}  // namespace xge
