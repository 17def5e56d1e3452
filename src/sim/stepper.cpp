#include "xge/stepper.hpp"

#include <memory>
#include <utility>

#include "sim/step.hpp"
#include "sim/swept_move.hpp"

namespace xge {
namespace {

struct Workspace {
  Workspace(std::shared_ptr<const Model> itsModel, Faults& faults)
      : model(std::move(itsModel)), frame(*model, faults), move(frame) {
    faults.prepare(*model);
  }

  std::shared_ptr<const Model> model;

  Frame frame;
  SweptMove move;
};

}  // namespace

struct Stepper::Parts {
  void prepare(const WorldView& world) {
    auto fresh = std::make_unique<Workspace>(world.opening->model, faults);
    if (workspace && workspace->model->cast == fresh->model->cast) {
      fresh->frame.listsRun = std::move(workspace->frame.listsRun);
    }
    workspace = std::move(fresh);
  }

  Faults faults;
  std::unique_ptr<Workspace> workspace;
  std::uint64_t touches = 0;
};

Stepper::Stepper(const World& world) : parts_(std::make_unique<Parts>()) {
  parts_->prepare(WorldView::reading(world));
}
Stepper::Stepper(Stepper&& other) noexcept = default;
Stepper& Stepper::operator=(Stepper&& other) noexcept = default;
Stepper::~Stepper() = default;

void Stepper::step(World& world, std::span<const Input> inputs) {
  if (!parts_->workspace->frame.world.isOf(world)) {
    // Worlds of one game have different models only when a `<random>` shapes its objects.
    if (WorldView(world).model != parts_->workspace->model.get()) parts_->prepare(WorldView(world));
    // In place, since a batch comes here on every frame, and assigning a view costs more than making one.
    std::construct_at(&parts_->workspace->frame.world, world);
  }
  Workspace& workspace = *parts_->workspace;
  if (workspace.frame.world.header->halted) return;
  try {
    parts_->touches += playFrame(workspace.frame, inputs, workspace.move);
  } catch (const Halt& halt) {
    workspace.frame.world.header->halted = true;
    parts_->faults.note(halt.fault, halt.site);
    parts_->prepare(WorldView(world));
  }
}

std::span<const std::uint32_t> Stepper::sounds() const { return parts_->workspace->frame.sounds; }

std::uint64_t Stepper::touches() const { return parts_->touches; }

std::span<const std::uint8_t> Stepper::listsRun() const { return parts_->workspace->frame.listsRun; }

bool Stepper::hasFaults() const { return parts_->faults.any(); }

std::vector<Diagnostic> Stepper::takeFaults() { return parts_->faults.take(*parts_->workspace->model); }

Frame& Stepper::frame() { return parts_->workspace->frame; }

void Stepper::wipeCaches() {
  parts_->workspace->frame.masks.wipe();
  parts_->workspace->frame.routes.wipe();
  parts_->workspace->frame.footpaths.wipe();
  parts_->workspace->frame.clearings.wipe();
}

}  // namespace xge
