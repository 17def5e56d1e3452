#include <cmath>

#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/query.hpp"
#include "sim/reader.hpp"
#include "sim/texts.hpp"
#include "xge/world.hpp"

// The parts of World that deal in names, which the simulation itself never needs.
namespace xge {

namespace {

Code bindTo(const Model& model, const Expression& expression) {
  return bindNames(
      expression, [&](const Reference& reference, Code& code) { code.push_back(readNow(model, reference)); });
}

}  // namespace

ObjectInfo World::object(std::size_t index) const {
  const WorldView view = WorldView::reading(*this);
  const Model& model = *view.model;
  const ObjectId id = model.byRank.at(index);
  const Cast::Family& family = model.cast->families[model.objects[id].family];
  const Body& body = view.body(id);
  ObjectInfo info{nameOfObject(model, id),
                  family.classId == none ? "" : std::string(model.cast->classes[family.classId]),
                  body.position.x,
                  body.position.y,
                  body.velocity.x,
                  body.velocity.y,
                  body.size.x,
                  body.size.y,
                  view.heading(id),
                  view.inPlay(id)};
  std::uint32_t place = model.variablesOf(id).first;
  for (const Element* variable : family.variables) {
    info.variables.push_back({std::string(attributeOf(*variable, "name")), view.variables[place++]});
  }
  return info;
}

std::vector<Variable> World::globals() const {
  const WorldView view = WorldView::reading(*this);
  std::vector<Variable> all;
  for (const Cast::Global& global : view.model->cast->globals) {
    all.push_back({std::string(global.name), view.variables[all.size()]});
  }
  return all;
}

std::vector<Variable> World::kept() const {
  const WorldView view = WorldView::reading(*this);
  const Model& model = *view.model;
  const auto isKept = [](const Element* variable) {
    return attributeOf(*variable, "keep") == "true" || attributeOf(*variable, "keep") == "1";
  };
  std::vector<Variable> all;
  for (std::uint32_t index = 0; index < model.globalCount; ++index) {
    const Cast::Global& global = model.cast->globals[index];
    if (isKept(global.declarations.back())) all.push_back({std::string(global.name), view.variables[index]});
  }
  for (const ObjectId id : model.byRank) {
    std::uint32_t place = model.variablesOf(id).first;
    for (const Element* variable : model.cast->families[model.objects[id].family].variables) {
      if (isKept(variable))
        all.push_back({fmt::format("{}.{}", nameOfObject(model, id), attributeOf(*variable, "name")),
                       view.variables[place]});
      ++place;
    }
  }
  return all;
}

void World::set(std::string_view name, double value) {
  const WorldView view(*this);
  const std::uint32_t variable = variableNamed(*view.model, name);
  if (!std::isfinite(value)) {
    throw Error(fmt::format("{} can be set only to a finite number", inQuotes(name)));
  }
  view.variables[variable] = value;
  view.noteChange();
  refreshTexts(view, nullptr);
  // So that the next frame reports a text that this has made infinite.
  view.noteChange();
}

Query World::compile(std::string_view expression) const {
  const std::shared_ptr<const Model>& model = opening_->model;
  auto read =
      readExpression(*model->cast, expression, [](const std::string& problem) { throw Error(problem); });
  Code code = bindTo(*model, read.value());
  return std::make_shared<const QueryCode>(QueryCode{model, std::move(read.value()), std::move(code)});
}

double World::evaluate(const Query& query) const {
  const WorldView view = WorldView::reading(*this);
  if (query->model.get() == view.model) return Reader{view}.raw(query->code);
  if (query->model->cast != view.model->cast) throw Error("this expression was compiled for another game");
  return Reader{view}.raw(bindTo(*view.model, query->expression));
}

}  // namespace xge
