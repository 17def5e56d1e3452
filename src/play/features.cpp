#include "xge/features.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

#include "base/size_of.hpp"
#include "base/spelling.hpp"
#include "language/addresses.hpp"
#include "sim/plans.hpp"
#include "sim/world_view.hpp"

namespace xge {
namespace {

constexpr std::size_t rowSize = Features::columns.size();

using EightFlags = std::array<float, 8>;
alignas(sizeof(EightFlags)) constexpr auto flagsOfByte = [] {
  std::array<EightFlags, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit) table[byte][bit] = static_cast<float>(byte >> bit & 1U);
  }
  return table;
}();

/// The lowest `count` bits, eight at a time.
void writeFlags(Bits bits, unsigned count, float* out) {
  const auto writeEight = [](Bits lowest, float* to) {
    std::memcpy(to, &flagsOfByte[lowest & 0xFFU], sizeof(EightFlags));
  };
  if (count < 8) {
    for (unsigned bit = 0; bit < count; ++bit) out[bit] = flagsOfByte[bits & 0xFFU][bit];
    return;
  }
  float* const last = out + count - 8;
  writeEight(bits >> (count - 8), last);
  for (; out < last; out += 8, bits >>= 8U) writeEight(bits, out);
}

void writeRow(const Body& body, double heading, float* out) {
  const FourFloats motion = narrowed(duoOf(body.position), duoOf(body.velocity));
  const FourFloats rest = narrowed(duoOf(body.size), Duo{heading, 1});
  static_assert(sizeof motion + sizeof rest == rowSize * sizeof(float));
  std::memcpy(out, &motion, sizeof motion);
  std::memcpy(out + rowSize / 2, &rest, sizeof rest);
}

std::vector<Range> objectsThatPlay(const Model& model) {
  const Cast& cast = *model.cast;
  std::vector<Range> objects;
  for (std::size_t family = 0; family < model.families.size(); ++family) {
    if (model.families[family].mayCollide && !cast.families[family].isTerrain()) {
      objects.push_back(model.families[family].objects);
    }
  }
  for (const Cast::ActionSet& set : cast.actionSets) objects.push_back(model.families[set.family].objects);
  return objects;
}

void addObjectsNamed(const Model& model, const std::string& name, std::vector<Range>& objects) {
  const Cast& cast = *model.cast;
  const std::size_t before = objects.size();
  if (const std::optional<Selection> named = cast.findObjects(name)) {
    const Range range = objectsOf(model, *named);
    if (range.empty()) {
      throw Error(describeMissingCell(cast, *named, gridOf(model.parts[named->parts.first])));
    }
    if (!cast.familyOf(named->parts.first).isTerrain()) objects.push_back(range);
  } else if (const std::uint32_t classId = cast.findClass(name); classId != none) {
    for (const std::uint32_t family : cast.familiesOfClass[classId]) {
      if (!cast.families[family].isTerrain()) objects.push_back(model.families[family].objects);
    }
  } else {
    throw Error(fmt::format("no object or class is named {}{}", inQuotes(name), cast.suggestObject(name)));
  }
  if (objects.size() == before) {
    throw Error(fmt::format("{} names a map or its tiles, and only objects have features", inQuotes(name)));
  }
}

}  // namespace

class Features::Layout {
public:
  Layout(std::shared_ptr<const Model> model, std::vector<Range> chosen) : model_(std::move(model)) {
    for (const Range range : merged(std::move(chosen))) {
      const ObjectId firstFixed = std::clamp(model_->movableCount, range.first, range.end);
      for (ObjectId id = range.first; id < range.end; ++id) {
        if (id < firstFixed) addMover(id);
        (id < firstFixed ? rows : flags).push_back(model_->objects[id].rank);
      }
      forEachWord({firstFixed, range.end}, [&](std::uint32_t word, Bits bits) {
        runs_.push_back({word, static_cast<unsigned>(std::countr_zero(bits)),
                         static_cast<unsigned>(std::popcount(bits))});
      });
    }
    size = rows.size() * rowSize + flags.size();
  }

  void write(const World& world, float* out) const {
    const WorldView view = WorldView::reading(world);
    if (view.model != model_.get() && !isNumberedAlike(*view.model)) return writeRenumbered(world, out);
    std::fill_n(out, rows.size() * rowSize, 0.0F);
    for (const Movers& movers : movers_) {
      Bits active = (view.flags[movers.word].active() & movers.bits) >> (movers.first % 64);
      if (active == 0) continue;
      const Body* const bodies = view.bodies + movers.first;
      float* const own = out + movers.firstRow * rowSize;
      const auto writeEach = [&](auto headingOf) {
        for (; active != 0; active &= active - 1) {
          const std::size_t each = static_cast<unsigned>(std::countr_zero(active));
          writeRow(bodies[each], headingOf(each), own + each * rowSize);
        }
      };
      if (movers.firstMotor == none) {
        writeEach([](std::size_t) { return 0.0; });
      } else {
        writeEach(
            [motors = view.motors + movers.firstMotor](std::size_t each) { return motors[each].heading; });
      }
    }
    out += rows.size() * rowSize;
    for (const Run& run : runs_) {
      writeFlags(view.flags[run.word].active() >> run.firstBit, run.count, out);
      out += run.count;
    }
  }

  std::vector<std::size_t> rows, flags;
  std::size_t size = 0;

private:
  /// Movable objects that lie side by side in one word of flags. So do their motors, if they have any.
  struct Movers {
    Bits bits;
    std::uint32_t word;
    ObjectId first;
    std::uint32_t firstMotor;
    std::uint32_t firstRow;
  };
  /// Fixed objects that lie side by side in one word of flags.
  struct Run {
    std::uint32_t word;
    unsigned firstBit, count;
  };

  void addMover(ObjectId id) {
    const std::uint32_t motor = model_->objects[id].motor;
    const auto follows = [&](const Movers& last) {
      const std::uint32_t count = countOf(last.bits);
      return last.word == wordOf(id) && id == last.first + count &&
             motor == (last.firstMotor == none ? none : last.firstMotor + count);
    };
    if (movers_.empty() || !follows(movers_.back())) {
      movers_.push_back({0, wordOf(id), id, motor, sizeOf(rows)});
    }
    movers_.back().bits |= bitOf(id);
  }

  /// In a game that the seed shapes, each start has its own model.
  [[gnu::noinline]] bool isNumberedAlike(const Model& other) const {
    if (other.cast != model_->cast) throw Error("these features were chosen for another game");
    return other.plans->numbering == model_->plans->numbering;
  }

  [[gnu::noinline]] void writeRenumbered(const World& world, float* out) const {
    const WorldView view = WorldView::reading(world);
    for (const std::size_t rank : rows) {
      const ObjectId id = sameObjectIn(*view.model, rank);
      std::fill_n(out, rowSize, 0.0F);
      if (view.active(id)) writeRow(view.body(id), view.heading(id), out);
      out += rowSize;
    }
    for (const std::size_t rank : flags) *out++ = view.active(sameObjectIn(*view.model, rank)) ? 1 : 0;
  }

  ObjectId sameObjectIn(const Model& other, std::size_t rank) const {
    const ObjectId id = model_->byRank[rank];
    const std::uint32_t part = model_->objects[id].part;
    const Part& ours = model_->parts[part];
    const Part& theirs = other.parts[part];
    if (theirs.objects.size() != ours.objects.size() || theirs.rows != ours.rows) {
      throw Error(fmt::format("the seed changes the size of the grid {}, so its features have no fixed shape",
                              inQuotes(model_->cast->nameOfPart(part))));
    }
    return theirs.objects.first + model_->cellOf(id);
  }

  std::shared_ptr<const Model> model_;
  std::vector<Movers> movers_;
  std::vector<Run> runs_;
};

Features::Features(const World& world) {
  const std::shared_ptr<const Model>& model = WorldView::reading(world).opening->model;
  layout_ = std::make_shared<const Layout>(model, objectsThatPlay(*model));
}

Features::Features(const World& world, const std::vector<std::string>& names) {
  const std::shared_ptr<const Model>& model = WorldView::reading(world).opening->model;
  std::vector<Range> objects;
  for (const std::string& name : names) addObjectsNamed(*model, name, objects);
  layout_ = std::make_shared<const Layout>(model, std::move(objects));
}

std::span<const std::size_t> Features::rows() const { return layout_->rows; }
std::span<const std::size_t> Features::flags() const { return layout_->flags; }
std::size_t Features::size() const { return layout_->size; }

void Features::write(const World& world, std::span<float> out) const {
  if (out.size() != size()) {
    throw Error(fmt::format("these features are {} floats, but were given room for {}", size(), out.size()));
  }
  layout_->write(world, out.data());
}

}  // namespace xge
