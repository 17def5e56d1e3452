#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "language/expressions/binder.hpp"
#include "language/query.hpp"
#include "sim/reader.hpp"
#include "xge/world.hpp"

// The parts of World that deal in names, which the simulation itself never needs.
namespace xge {

namespace {

QueryCode bindTo(const std::shared_ptr<const Model>& model, Expression expression) {
  QueryCode query{model, std::move(expression)};
  Binder binder(*model, query.program);
  query.code = binder.keep(binder.bind(query.expression));
  query.terms = std::make_unique<const Terms>(*model, query.program);
  const Term& whole = query.terms->data()[query.code.end - 1];
  if (whole.kind == Term::Kind::stored) query.slot = whole.slot;
  return query;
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
  const Conduct* conduct = model.conductOf(id);
  if (conduct == nullptr) return info;
  if (!family.modes.empty()) info.mode = attributeOf(*family.modes[view.lifeOf(id)->mode].element, "name");
  const Link* link = view.linksOf(*conduct, id);
  for (const Element* element : family.links) {
    const ObjectId held = view.linked(*link++);
    info.links.push_back(
        {std::string(attributeOf(*element, "name")), held == none ? "" : nameOfObject(model, held)});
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
  const auto isKept = [](const Element* variable) { return isSet(*variable, "keep"); };
  std::vector<Variable> all;
  for (std::uint32_t index = 0; index < model.globalCount; ++index) {
    const Cast::Global& global = model.cast->globals[index];
    if (isKept(global.declarations.back())) all.push_back({std::string(global.name), view.variables[index]});
  }
  if (all.size() == model.kept.size()) return all;
  for (const ObjectId id : model.byRank) {
    std::uint32_t place = model.variablesOf(id).first;
    for (const Element* variable : model.cast->families[model.objects[id].family].variables) {
      if (isKept(variable)) {
        all.push_back({fmt::format("{}.{}", nameOfObject(model, id), attributeOf(*variable, "name")),
                       view.variables[place]});
      }
      ++place;
    }
  }
  return all;
}

Query World::compile(std::string_view expression) const {
  const std::shared_ptr<const Model>& model = opening_->model;
  auto read = readExpression(*model->cast, {}, expression, Want::test,
                             [](const std::string& problem) { throw Error(problem); });
  return std::make_shared<const QueryCode>(bindTo(model, std::move(read.value())));
}

double World::evaluate(const Query& query) const {
  const WorldView view = WorldView::reading(*this);
  if (query->model.get() == view.model) return query->valueIn(view);
  if (query->model->cast != view.model->cast) throw Error("this expression was compiled for another game");
  return bindTo(opening_->model, query->expression).valueIn(view);
}

}  // namespace xge
