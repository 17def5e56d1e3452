#include <algorithm>
#include <cmath>

#include "language/review/review.hpp"

namespace xge {
namespace {

using Role = Review::Role;

class WorldReviewer {
public:
  explicit WorldReviewer(Review& review) : review_(review) {
    // A link may hold anyone.
    isSolid_.resize(model_.families.size(),
                    std::ranges::any_of(model_.objectRules, [](const ObjectRule& rule) {
                      return rule.sticks && !rule.partner.empty();
                    }));
    for (const Range run : model_.solids.runs.of(model_.program.runs)) {
      for (ObjectId id = run.first; id < run.end; ++id) isSolid_[model_.objects[id].family] = true;
    }
  }

  void review() {
    for (const Usage::Footing& footing : review_.usage.footings) reviewFooting(footing);
    for (std::uint32_t family = 0; family < model_.families.size(); ++family) {
      if (review_.roles[family] != Role::actor) continue;
      reviewMass(family);
      reviewCell(family);
    }
    reviewCameras();
  }

private:
  /// Whether something can stop it at one of those sides. What has a mass is held up by what sticks to it.
  bool mayBeStopped(std::uint32_t index, unsigned sides) const {
    const Family& family = model_.families[index];
    return (family.stuckEdges & sides) != 0 || (family.mass && isSolid_[index]) ||
           std::ranges::any_of(family.objectRules.of(model_.objectRules), [&](const ObjectRule& rule) {
             return rule.sticks && (rule.sides & sides) != 0;
           });
  }

  void reviewFooting(const Usage::Footing& footing) {
    const auto& [element, owner] = footing.place;
    if (!review_.isJudged(owner) || review_.roles[footing.of] != Role::actor) return;
    const bool asksGround = footing.source == Source::grounded;
    if (mayBeStopped(footing.of, asksGround ? maskOf(Side::bottom) : allSides)) {
      if (footing.of == owner) review_.findings.clear(*element);
      return;
    }
    const std::string name = review_.nameOf(footing.of);
    review_.findings.doubt(
        *element,
        asksGround ? fmt::format("{} is never grounded, so {}; give it a rule with <stick /> for its floor",
                                 name, element->name == "jump" ? "it cannot jump" : "'.grounded' is always 0")
                   : fmt::format("nothing is solid for {}, so '.crushed' is always 0; give it a rule with "
                                 "<stick /> for what should crush it",
                                 name),
        fmt::format("{} {}", asksGround ? "grounded" : "crushed", footing.of));
  }

  void reviewMass(std::uint32_t family) {
    const Element* mass = cast_.families[family].element->child("mass");
    if (mass == nullptr) return;
    if (isSolid_[family] || model_.families[family].sticksToObjects) return review_.findings.clear(*mass);
    review_.findings.doubt(*mass,
                           fmt::format("nothing sticks to {}, and it sticks to no object, so its <mass> "
                                       "decides nothing; give what should push it a rule with <stick />",
                                       review_.nameOf(family)));
  }

  void reviewCell(std::uint32_t family) {
    const Conduct* conduct = model_.conductOf(model_.families[family].objects.first);
    if (conduct == nullptr || conduct->cell == 0) return;
    for (const Axis axis : {xAxis, yAxis}) {
      const double period = model_.wrap.period[axis];
      if (std::abs(std::remainder(period, conduct->cell)) <= tolerance) continue;
      review_.findings.doubt(
          *cast_.families[family].element->child("cell"),
          fmt::format("a <cell> of {} does not divide the world's {} of {}, so {} is out of line once it has "
                      "wrapped round; change one of the two",
                      conduct->cell, axis == xAxis ? "width" : "height", period, review_.nameOf(family)));
    }
  }

  void reviewCameras() {
    if (model_.wrap.any() || model_.world.x > model_.window.x || model_.world.y > model_.window.y) return;
    for (const Element* state : cast_.states) {
      const Element* camera = state->child("camera");
      if (camera == nullptr) continue;
      review_.findings.doubt(*camera,
                             "the window shows the whole world, so the camera never moves; give the game a "
                             "<world> that is larger than the window",
                             "camera");
    }
  }

  Review& review_;
  const Model& model_ = review_.model;
  const Cast& cast_ = review_.cast;
  std::vector<bool> isSolid_;  ///< By family: some `<stick />` answers to it.
};

}  // namespace

void reviewWorld(Review& review) { WorldReviewer(review).review(); }

}  // namespace xge
