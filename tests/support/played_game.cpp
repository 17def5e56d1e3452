#include "support/played_game.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "play/seat_names.hpp"
#include "xge/painter.hpp"
#include "xge/script.hpp"

namespace xge::test {
namespace {

std::vector<std::string_view> clausesOf(std::string_view text) {
  std::vector<std::string_view> clauses;
  while (!text.empty()) {
    clauses.push_back(text.substr(0, text.find("; ")));
    text.remove_prefix(std::min(clauses.back().size() + 2, text.size()));
  }
  return clauses;
}

}  // namespace

std::string textOf(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += toText(diagnostic);
  return text;
}

Game gameFromText(std::string xml, Files files) {
  LoadResult result = loadGame(std::move(xml), "test.xml", *memoryAssets(std::move(files)));
  if (!result.game) throw Error(std::move(result.diagnostics));
  return *result.game;
}

PlayedGame::PlayedGame(Game game, std::uint64_t seed)
    : game_(std::move(game)), world_(game_.start(seed)), stepper_(world_) {}

void PlayedGame::play(std::string_view script) {
  std::string lines;
  for (const std::string_view clause : clausesOf(script)) lines.append(clause).append("\n");
  const Script parsed = parseScript(lines, "test.play");
  if (!parsed.problems.empty()) throw Error(parsed.problems);

  // A `seat` line lasts to the end of this piece of script.
  std::uint8_t seat = 0;
  const auto queue = [&](Input input) { queued_.push_back({input.control, input.value, seat}); };
  using Kind = ScriptLine::Kind;
  for (const ScriptLine& each : parsed.lines) {
    switch (each.kind) {
      case Kind::hold: queue(press(each.control)); break;
      case Kind::release: queue(release(each.control)); break;
      case Kind::tap:
        queue(press(each.control));
        step();
        queue(release(each.control));
        break;
      case Kind::point:
        for (const Input& input : pointAt(each.x, each.y)) queue(input);
        break;
      case Kind::wait:
        for (std::uint64_t frame = 0; frame < each.number; ++frame) step();
        break;
      case Kind::seat: seat = seatNamed(game_.seats(), each.text); break;
      case Kind::set: world_.set(each.text, each.value); break;
      default: throw Error("expectations go to PlayedGame::expect");
    }
  }
}

void PlayedGame::step() {
  stepper_.step(world_, queued_);
  queued_.clear();
}

void PlayedGame::expect(std::string_view claims) const {
  for (const std::string_view claim : clausesOf(claims)) expectOne(claim);
}

void PlayedGame::expectOne(std::string_view claim) const {
  const std::string where = "'" + std::string(claim) + "' after frame " + std::to_string(world_.frame());
  constexpr std::string_view state = "state ";
  if (claim.starts_with(state)) {
    EXPECT_EQ(game_.states().at(world_.state()).name, claim.substr(state.size())) << where;
    return;
  }
  // The two sides are compared here, so that a fault in the language's own `==` cannot hide others.
  for (const auto& [sign, tolerance] : {std::pair<std::string_view, double>{" == ", 0}, {" ~ ", 1e-9}}) {
    const std::size_t at = claim.rfind(sign);
    if (at == std::string_view::npos) continue;
    const double found = value(claim.substr(0, at));
    const double wanted = value(claim.substr(at + sign.size()));
    EXPECT_NEAR(found, wanted, tolerance) << where;
    return;
  }
  EXPECT_EQ(value(claim), 1) << where;
}

double PlayedGame::value(std::string_view expression) const {
  return world_.evaluate(world_.compile(expression));
}

std::string PlayedGame::names() const {
  std::string names;
  for (std::size_t index = 0; index < world_.objectCount(); ++index) {
    names.append(index == 0 ? "" : " ").append(world_.object(index).name);
  }
  return names;
}

Picture PlayedGame::picture() const {
  Picture canvas;
  render(Painter().draw(world_), canvas);
  return canvas;
}

}  // namespace xge::test
