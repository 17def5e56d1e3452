#include "play/expectations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/flat_map.hpp"
#include "base/limits.hpp"
#include "base/source_text.hpp"
#include "base/spelling.hpp"
#include "play/expression_parts.hpp"
#include "play/seat_names.hpp"

namespace xge {
namespace {

using Kind = ScriptLine::Kind;

std::string valuesIn(std::string_view expression, const World& world) {
  std::vector<std::string> values;
  for (const std::string_view part : partsOf(expression, world.globals())) {
    try {
      const double value = world.evaluate(world.compile(part));
      // Adding zero turns -0 into 0.
      values.push_back(std::isnan(value) ? fmt::format("{} is not a number", part)
                                         : fmt::format("{} is {}", part, value + 0.0));
    } catch (const Error&) {
      continue;  // It only looked like an expression.
    }
  }
  return values.empty() ? "it is false" : fmt::format("{}", fmt::join(values, ", "));
}

}  // namespace

std::uint32_t stateNamed(const Game& game, const std::string& name) {
  const auto found = std::ranges::find(game.states(), name, &StateInfo::name);
  if (found != game.states().end()) return static_cast<std::uint32_t>(found - game.states().begin());
  NearestName nearest(name);
  for (const StateInfo& state : game.states()) nearest.offer(state.name);
  throw Error(fmt::format("no state is named {}{}", inQuotes(name), nearest.suggestion()));
}

bool canExpectState(const std::string& name) {
  return !name.empty() && name.find_first_of("#\r\n") == std::string::npos && trimmed(name) == name &&
         !startsWithOperator(name);
}

Diagnostic problemAt(const Script& script, const ScriptLine& line, std::string message) {
  if (!script.source) return {.message = std::move(message)};
  return script.source->diagnose(Severity::error, line.offset, std::move(message));
}

std::vector<Query> compileScript(const Script& script, const Game& game, const World& world) {
  std::vector<Diagnostic> problems = script.problems;
  std::vector<Query> queries(script.lines.size());
  std::optional<World> scratch;
  FlatMap<std::string_view, Query> compiled;
  for (std::size_t index = 0; index < queries.size(); ++index) {
    const ScriptLine& line = script.lines[index];
    try {
      if (line.kind == Kind::expect) {
        Query& query = compiled[line.text];
        if (!query) query = world.compile(line.text);
        queries[index] = query;
      }
      if (line.kind == Kind::expectState) stateNamed(game, line.text);
      if (line.kind == Kind::seat) seatNamed(game.seats(), line.text);
      if (line.kind == Kind::set) {
        if (!scratch) scratch = world;
        scratch->set(line.text, line.value);
      }
    } catch (const Error& error) {
      std::string message = error.what();
      if (line.kind == Kind::expect && line.text.starts_with("state =")) {
        message += "; the current state is tested with 'expect state NAME'";
      }
      if (problems.size() < limits::diagnostics) {
        problems.push_back(problemAt(script, line, std::move(message)));
      }
    }
  }
  if (problems.empty()) return queries;
  std::stable_sort(problems.begin(), problems.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return std::pair(a.line, a.column) < std::pair(b.line, b.column);
  });
  throw Error(std::move(problems));
}

std::optional<Diagnostic> judge(const Script& script, const ScriptLine& expectation, const Query& query,
                                const Game& game, const World& world) {
  const auto failure = [&](const std::string& wanted, const std::string& found) {
    return problemAt(script, expectation,
                     fmt::format("at frame {}, expected {}, but {}", world.frame(), wanted, found));
  };
  if (expectation.kind == Kind::expectState) {
    const std::string& state = game.states()[world.state()].name;
    if (state == expectation.text) return std::nullopt;
    return failure("state " + inQuotes(expectation.text), "the state is " + inQuotes(state));
  }
  if (expectation.kind == Kind::expectHash) {
    if (world.hash() == expectation.number) return std::nullopt;
    return failure("hash " + hashText(expectation.number), "the hash is " + hashText(world.hash()));
  }
  if (countsAsTrue(world.evaluate(query))) return std::nullopt;
  return failure(inQuotes(expectation.text), valuesIn(expectation.text, world));
}

}  // namespace xge
