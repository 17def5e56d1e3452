#include "xge/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "play/quoted_name.hpp"

namespace xge {
namespace {

using Kind = ScriptLine::Kind;

std::string lineFor(const ScriptLine& line) {
  switch (line.kind) {
    case Kind::hold: return fmt::format("hold {}", nameOf(line.control));
    case Kind::release: return fmt::format("release {}", nameOf(line.control));
    case Kind::tap: return fmt::format("tap {}", nameOf(line.control));
    case Kind::point: return fmt::format("point {} {}", line.x, line.y);
    case Kind::seat: return "seat " + nameInScript(line.text);
    case Kind::wait: return fmt::format("wait {}", line.number);
    case Kind::set: return fmt::format("set {} {}", nameInScript(line.text), line.value);
    case Kind::expect: return "expect " + line.text;
    case Kind::expectState: return "expect state " + line.text;
    case Kind::expectHash: return "expect hash " + hashText(line.number);
  }
  return {};
}

bool endsWithOneFrameOf(const std::vector<ScriptLine>& lines, Control control) {
  if (lines.size() < 2) return false;
  const ScriptLine& hold = lines[lines.size() - 2];
  const ScriptLine& wait = lines.back();
  return hold.kind == Kind::hold && hold.control == control && wait.kind == Kind::wait && wait.number == 1;
}

}  // namespace

void Script::add(ScriptLine line) {
  if (line.kind == Kind::wait && !lines.empty() && lines.back().kind == Kind::wait) {
    lines.back().number += line.number;
  } else if (line.kind == Kind::point && !lines.empty() && lines.back().kind == Kind::point) {
    lines.back() = std::move(line);
  } else if (line.kind == Kind::release && endsWithOneFrameOf(lines, line.control)) {
    lines.pop_back();
    lines.back().kind = Kind::tap;
  } else {
    lines.push_back(std::move(line));
  }
}

std::uint64_t Script::frames() const {
  std::uint64_t total = 0;
  for (const ScriptLine& line : lines) {
    const std::uint64_t room = std::numeric_limits<std::uint64_t>::max() - total;
    if (line.kind == Kind::wait) total += std::min(line.number, room);
    if (line.kind == Kind::tap && room > 0) ++total;
  }
  return total;
}

std::string toText(const Script& script) {
  std::string text = script.game.empty() ? "" : fmt::format("game {}\n", script.game);
  if (script.seed) text += fmt::format("seed {}\n", *script.seed);
  for (const ScriptLine& line : script.lines) text += lineFor(line) + '\n';
  return text;
}

std::string hashText(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace xge
