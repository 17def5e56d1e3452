#include "sim/hasher.hpp"
#include "sim/world_view.hpp"
#include "xge/world.hpp"

// Play scripts store hashes, so what goes in here is a stored format. Values go in by meaning, never by their
// place in memory, and whatever an object may lack goes in behind a tag, only when it is there.
namespace xge {
namespace {

enum class Tag : std::uint8_t {
  seed = 1,
  halted,
  key,
  acceleration,
  carry,
  hop,
  heading,
  hold,
  tick,
  number,
  home
};

class WorldHasher {
public:
  explicit WorldHasher(const WorldView& world) : world_(world), model_(*world.model) {}

  std::uint64_t result() {
    if (model_.usesSeed) tagged(Tag::seed).word(world_.opening->seed);
    if (world_.header->halted) tagged(Tag::halted);
    hasher_.word(world_.stack().size());
    for (const std::uint32_t state : world_.stack()) hasher_.word(state);
    for (const std::uint8_t key : world_.keysDown()) tagged(Tag::key).text(nameOf(model_.keys[key]));
    addVariables({0, model_.globalCount});
    for (const ObjectId id : model_.byRank) addObject(id);
    return hasher_.result();
  }

private:
  /// A tag is a NaN, which no value of a world can be.
  Hasher& tagged(Tag tag) {
    hasher_.word(0xFFF8'0000'0000'0000U | static_cast<std::uint64_t>(tag));
    return hasher_;
  }

  void addVariables(Range variables) {
    for (std::uint32_t index = variables.first; index < variables.end; ++index) {
      hasher_.number(world_.variables[index]);
    }
  }

  void addObject(ObjectId id) {
    hasher_.word((world_.inPlay(id) ? 1U : 0U) | (world_.collides(id) ? 2U : 0U) |
                 (world_.grounded(id) ? 4U : 0U));
    hasher_.vector(world_.body(id).position);
    hasher_.vector(world_.body(id).velocity);
    addVariables(model_.variablesOf(id));
    if (const Motor* motor = world_.motorOf(id)) addMotor(id, *motor);
    const std::uint32_t* tick = world_.tickOf(id);
    if (tick != nullptr && *tick != 0) tagged(Tag::tick).word(*tick);
    if (const std::uint32_t text = model_.partOf(id).text; text != none) {
      tagged(Tag::number).number(world_.numbers[text]);
    }
    const Vec2* home = world_.homeOf(id);
    if (home != nullptr && *home != world_.body(id).position) tagged(Tag::home).vector(*home);
  }

  void addMotor(ObjectId id, const Motor& motor) {
    if (!isZero(motor.acceleration)) tagged(Tag::acceleration).vector(motor.acceleration);
    if (!isZero(motor.carry)) tagged(Tag::carry).vector(motor.carry);
    if (motor.hopQueued) tagged(Tag::hop).vector(motor.hop);
    if (motor.heading != 0) tagged(Tag::heading).number(motor.heading);
    for (const Hold& held : world_.holdsOf(id)) {
      tagged(Tag::hold).text(nameOf(model_.keys[held.key]));
      hasher_.word(static_cast<std::uint64_t>(held.channel));
    }
  }

  const WorldView& world_;
  const Model& model_;
  Hasher hasher_;
};

}  // namespace

std::uint64_t World::hash() const {
  const WorldView view = WorldView::reading(*this);
  return WorldHasher(view).result();
}

}  // namespace xge
