#include "xge/game.hpp"

#include <optional>
#include <set>
#include <utility>

#include "language/agent_reader.hpp"
#include "language/colors.hpp"
#include "language/compilation.hpp"
#include "language/compilers/sound_compiler.hpp"
#include "language/description.hpp"
#include "language/game_file.hpp"
#include "language/includes.hpp"
#include "language/likeness/likeness.hpp"
#include "language/looks/borrowed_sprites.hpp"
#include "language/looks/inks.hpp"
#include "language/looks/templates.hpp"
#include "language/maps/map_expansion.hpp"
#include "language/member_counts.hpp"
#include "language/review/review.hpp"
#include "sim/opening.hpp"
#include "sim/plans.hpp"

namespace xge {
namespace {

/// A game compiled for one seed, and what it takes to start it from another.
struct Build {
  std::shared_ptr<const Opening> opening;
  DrawPlan plan;
  bool seedShapesModel = false;
};

constexpr std::uint64_t seedForChecking = 0;

Model modelOf(const std::shared_ptr<const Cast>& cast) {
  const Element* background = childOf(cast->document->root.child("window"), "background");
  Model model;
  model.window = {static_cast<double>(cast->window.width), static_cast<double>(cast->window.height)};
  model.world = cast->world;
  model.wrap = cast->wrap;
  model.background = background == nullptr ? Color{} : parseColor(background->text).value_or(Color{});
  model.framesPerSecond = cast->window.framesPerSecond();
  model.soundCount = static_cast<std::uint32_t>(cast->sounds.size());
  model.cast = cast;
  model.diagnose = [document = cast->document](Severity severity, std::uint32_t offset, std::string message) {
    return diagnoseElement(*document, severity, offset, std::move(message));
  };
  return model;
}

void listPaths(const Element& element, std::vector<std::string>& paths) {
  if (element.name == "path") paths.push_back(element.text);
  for (const Element& child : element.children) listPaths(child, paths);
}

/// What is kept of the starting values.
struct Drawn {
  std::vector<Draw> draws;
  DrawPlan plan;
  bool seedShapesModel = false;
};

/// Gives nothing if anything is wrong. Its working memory is free again before the model's plans take theirs.
std::optional<Drawn> compile(Model& model, std::uint64_t seed, ArtStore& store, Reporter& reporter) {
  StartValues values(*model.cast, seed, store, model.looks, reporter);
  Compilation compilation{*model.cast, values, reporter, model};
  if (!expandObjects(compilation, store)) return std::nullopt;
  compileFormulas(compilation);
  compileBehaviour(compilation);
  compileTexts(compilation);
  compileRedraws(compilation);
  store.drawAll(reporter);
  if (reporter.failed()) return std::nullopt;
  compilation.watches.apply(model);
  model.usesSeed |= values.usesSeed;
  return Drawn{std::move(values.draws), std::move(values.plan), values.seedShapesModel};
}

/// The opening is null if anything is wrong.
Build build(const std::shared_ptr<const Cast>& cast, std::uint64_t seed, ArtStore& store,
            Reporter& reporter) {
  auto model = std::make_shared<Model>(modelOf(cast));
  std::optional<Drawn> drawn = compile(*model, seed, store, reporter);
  if (!drawn) return {};
  planHolds(*model);
  planWorld(*model);
  planCrowds(*model);
  model->memory = mapMemory(*model);
  model->plans = std::make_shared<const Plans>(*model);
  return {makeOpening(std::move(model), seed, std::move(drawn->draws), nullptr), std::move(drawn->plan),
          drawn->seedShapesModel};
}

}  // namespace

struct CompiledGame {
  std::shared_ptr<const Cast> cast;
  ArtStore store;
  Build checked;
  std::vector<StateInfo> states;
  std::vector<SeatInfo> seats;
  std::vector<Sound> sounds;
  std::vector<std::string> partPaths;
};

Game::Game(std::shared_ptr<const CompiledGame> compiled) : compiled_(std::move(compiled)) {}

const WindowSettings& Game::window() const { return compiled_->cast->window; }

const std::vector<StateInfo>& Game::states() const { return compiled_->states; }

const std::vector<SeatInfo>& Game::seats() const { return compiled_->seats; }

const std::vector<Sound>& Game::sounds() const { return compiled_->sounds; }

std::vector<std::string> Game::assetPaths() const {
  std::vector<std::string> paths = compiled_->partPaths;
  listPaths(compiled_->cast->document->root, paths);
  for (const MapContent& map : compiled_->cast->maps) {
    paths.insert(paths.end(), map.files.begin(), map.files.end());
  }
  // A tile set's picture is named by each of its tiles.
  std::set<std::string> seen;
  std::erase_if(paths, [&](const std::string& path) { return !seen.insert(path).second; });
  return paths;
}

World Game::start(std::uint64_t seed) const {
  const Build& checked = compiled_->checked;
  if (seed == seedForChecking) return World(checked.opening);
  if (auto draws = checked.seedShapesModel ? std::nullopt : drawAll(checked.plan, seed)) {
    return World(makeOpening(checked.opening->model, seed, std::move(*draws), checked.opening.get()));
  }
  Reporter reporter(*compiled_->cast->document);
  ArtStore store = ArtStore::after(compiled_->store);
  Build fresh = build(compiled_->cast, seed, store, reporter);
  if (fresh.opening) return World(std::move(fresh.opening));
  std::vector<Diagnostic> errors = reporter.take();
  std::erase_if(errors, [](const Diagnostic& each) { return each.severity != Severity::error; });
  for (Diagnostic& error : errors) error.message = fmt::format("with seed {}, {}", seed, error.message);
  throw Error(std::move(errors));
}

std::string Game::describe(std::uint64_t seed) const { return describeGame(start(seed)); }

std::vector<Diagnostic> Game::review() const { return reviewGame(*compiled_->checked.opening->model); }

LoadResult loadGame(const std::filesystem::path& file, XmlParser parser) {
  return loadFromDisk(file, [&](std::string bytes, std::string fileName, const AssetSource& assets) {
    return loadGame(std::move(bytes), std::move(fileName), assets, parser);
  });
}

LoadResult loadGame(std::string bytes, std::string fileName, const AssetSource& assets, XmlParser parser) {
  LoadResult result;
  auto parsed = readDocument(std::move(bytes), std::move(fileName), parser, result.diagnostics);
  if (!parsed) return result;
  const auto document = std::make_shared<Document>(std::move(*parsed));
  Reporter reporter(*document);
  auto partPaths = assembleGame(*document, assets, parser, reporter);
  if (!partPaths) return {.diagnostics = reporter.take()};
  applyLikeness(*document, reporter);
  lendSprites(*document, reporter);
  expandDrivers(*document, reporter);
  applyInks(*document, reporter);
  if (document->mayHave.templates) splitTemplates(document->root, reporter);
  std::vector<MapContent> maps = expandMaps(document, assets, parser, reporter);
  const MemberCounts counts = countMembers(document, assets, reporter);
  auto compiled = std::make_shared<CompiledGame>(CompiledGame{
      std::make_shared<const Cast>(document, reporter, counts, std::move(maps)), ArtStore(&assets)});
  compiled->sounds = compileSounds(*compiled->cast, assets, reporter);
  compiled->checked = build(compiled->cast, seedForChecking, compiled->store, reporter);
  const Opening* opening = compiled->checked.opening.get();
  readAgents(*compiled->cast, opening == nullptr ? nullptr : opening->model.get(), reporter);
  const bool isGood = opening != nullptr && !reporter.failed();
  for (Diagnostic& diagnostic : reporter.take()) result.diagnostics.push_back(std::move(diagnostic));
  if (!isGood) return result;
  compiled->partPaths = std::move(*partPaths);
  compiled->states = describeStates(*compiled->checked.opening->model);
  compiled->seats = describeSeats(*compiled->checked.opening->model);
  result.game = Game(std::move(compiled));
  return result;
}

}  // namespace xge
