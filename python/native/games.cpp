#include <fmt/format.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>

#include <sstream>

#include "base/files.hpp"
#include "base/spelling.hpp"
#include "bindings.hpp"
#include "buffer.hpp"
#include "picture/exact_renderer.hpp"
#include "xge/bundle.hpp"
#include "xge/json.hpp"
#include "xge/painter.hpp"
#include "xge/save.hpp"

namespace xge::python {
namespace {

using namespace nb::literals;
using Files = std::map<std::string, nb::bytes>;

nb::bytes bytesOf(const std::string& text) { return nb::bytes(text.data(), text.size()); }
std::string textOf(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

using Loaded = std::tuple<Game, nb::bytes, Files, Names>;

Loaded load(const std::string& text, const std::string& name, const AssetSource& assets) {
  Bundle bundle;
  LoadResult result = loadAndBundle(text, name, assets, bundle);
  if (!result.game) throw Error(std::move(result.diagnostics));
  Files files;
  for (const auto& [path, bytes] : bundle.assets) files.emplace(path, bytesOf(bytes));
  Names warnings;
  for (const Diagnostic& each : result.diagnostics) warnings.push_back(toText(each));
  return {*result.game, bytesOf(text), std::move(files), std::move(warnings)};
}

Loaded loadFile(const std::filesystem::path& file) {
  return load(readFile(file), printable(file.string()), *folderAssets(file.parent_path()));
}

Loaded loadBundle(const nb::bytes& text, const std::string& name, const Files& files) {
  std::map<std::string, std::string> inMemory;
  for (const auto& [path, bytes] : files) inMemory[path] = textOf(bytes);
  return load(textOf(text), name, *memoryAssets(std::move(inMemory)));
}

Control controlNamed(const std::string& name) {
  if (const auto control = findControl(name)) return *control;
  throw Error(fmt::format("no key is named {}{}", inQuotes(name), suggest(name, controlNames())));
}

std::vector<Control> keysNamed(const Names& names) {
  std::vector<Control> keys;
  for (const std::string& name : names) {
    keys.push_back(controlNamed(name));
    if (isPointer(keys.back())) {
      throw Error(fmt::format("{} is no key; give the action a point", inQuotes(name)));
    }
  }
  return keys;
}

Names namesOf(const std::vector<Control>& keys) {
  Names names;
  for (const Control key : keys) names.emplace_back(nameOf(key));
  return names;
}

std::vector<PlainAgent> plainAgentsOf(const Game& game) {
  std::vector<PlainAgent> all;
  for (const Agent& agent : agentsOf(game)) {
    auto& [seat, start, actions, reward, endings, objects, values] = all.emplace_back();
    std::tie(seat, reward, objects, values) = std::tie(agent.seat, agent.reward, agent.objects, agent.values);
    for (const auto& move : agent.start) start.emplace_back(namesOf(move.tapped), move.frames);
    for (const auto& each : agent.actions) {
      actions.emplace_back(each.name, namesOf(each.held), namesOf(each.tapped), each.x, each.y);
    }
    for (const auto& ending : agent.endings) endings.emplace_back(ending.result, ending.states, ending.test);
  }
  return all;
}

void drawInto(const World& world, nb::handle array) {
  // One for all worlds, under Python's lock.
  static Painter painter;
  static Picture picture;
  const Buffer out(array);
  render(painter.draw(world), picture);
  if (out.items().size() != 3 * picture.pixels.size()) throw Error("the array is not of the window's size");
  dropAlpha(picture.pixels, out.items<std::uint8_t>().data());
}

/// A frame, a key's name or "", the key's seat, a value, and the name that it was set to or "".
using PlainHappening = std::tuple<std::uint64_t, std::string, std::uint8_t, double, std::string>;
using PlainSnapshot =
    std::tuple<nb::bytes, std::uint64_t, std::vector<std::tuple<std::int64_t, std::uint8_t>>,
               std::optional<std::vector<PlainHappening>>>;

PlainSnapshot plainFrom(const Snapshot& snapshot) {
  PlainSnapshot plain{bytesOf(saveText(snapshot.world)), snapshot.progress.firstFrame, {}, std::nullopt};
  for (const auto& [action, result] : snapshot.progress.agents) {
    std::get<2>(plain).emplace_back(action, static_cast<std::uint8_t>(result));
  }
  if (snapshot.progress.recording.isLost()) return plain;
  auto& happenings = std::get<3>(plain).emplace();
  for (const auto& [frame, input, name] : snapshot.progress.recording.happenings()) {
    happenings.emplace_back(frame, name.empty() ? nameOf(input.control) : "", input.seat, input.value, name);
  }
  return plain;
}

Snapshot snapshotFrom(const Game& game, const PlainSnapshot& plain) {
  const auto& [save, firstFrame, agents, happenings] = plain;
  Snapshot snapshot{parseSave(game, textOf(save), "the pickled world").world, {firstFrame}};
  for (const auto& [action, result] : agents) {
    snapshot.progress.agents.push_back({action, static_cast<Result>(result)});
  }
  if (!happenings) {
    snapshot.progress.recording = Recording::lost();
    return snapshot;
  }
  for (const auto& [frame, key, seat, value, name] : *happenings) {
    snapshot.progress.recording.add(
        {frame, {name.empty() ? controlNamed(key) : Control{}, value, seat}, name});
  }
  return snapshot;
}

}  // namespace

Agent agentFrom(const PlainAgent& plain) {
  const auto& [seat, start, actions, reward, endings, objects, values] = plain;
  Agent agent{.seat = seat, .reward = reward, .objects = objects, .values = values};
  for (const auto& [keys, frames] : start) agent.start.push_back({keysNamed(keys), frames});
  for (const auto& [name, held, tapped, x, y] : actions) {
    agent.actions.push_back({name, keysNamed(held), keysNamed(tapped), x, y});
  }
  for (const auto& [result, states, test] : endings) agent.endings.push_back({result, states, test});
  return agent;
}

void bindGames(nb::module_& module) {
  nb::class_<Game>(module, "Game", nb::is_weak_referenceable())
      .def_prop_ro("title", [](const Game& game) { return game.window().title; })
      .def_prop_ro("width", [](const Game& game) { return game.window().width; })
      .def_prop_ro("height", [](const Game& game) { return game.window().height; })
      .def_prop_ro("framerate", [](const Game& game) { return game.window().framesPerSecond(); })
      .def(
          "state_name", [](const Game& game, std::size_t state) { return game.states().at(state).name; },
          "state"_a)
      .def("agents", plainAgentsOf);
  module.def("load_file", loadFile, "file"_a);
  module.def("load_bundle", loadBundle, "text"_a, "name"_a, "files"_a);

  nb::class_<Snapshot>(module, "Snapshot")
      .def_prop_ro("seed", [](const Snapshot& each) { return each.world.seed(); })
      .def_prop_ro("frame", [](const Snapshot& each) { return each.world.frame(); })
      .def_prop_ro("state", [](const Snapshot& each) { return each.world.state(); })
      .def_prop_ro("hash", [](const Snapshot& each) { return each.world.hash(); })
      .def("results",
           [](const Snapshot& each) {
             std::vector<Result> results;
             for (const auto& agent : each.progress.agents) {
               results.push_back(std::min(agent.result, Result::cutShort));
             }
             return results;
           })
      .def(
          "get",
          [](const Snapshot& each, const std::string& expression) {
            return each.world.evaluate(each.world.compile(expression));
          },
          "expression"_a)
      .def(
          "json",
          [](const Snapshot& each, const Game& game) {
            std::ostringstream text;
            writeJson(text, game, each.world);
            return text.str();
          },
          "game"_a)
      .def(
          "draw", [](const Snapshot& each, nb::handle array) { drawInto(each.world, array); }, "array"_a)
      .def("plain", plainFrom)
      .def_static("from_plain", snapshotFrom, "game"_a, "plain"_a);
}

}  // namespace xge::python
