#include "sim/band_filing.hpp"

#include "sim/band_cover.hpp"
#include "sim/closeness.hpp"
#include "sim/forecast.hpp"
#include "sim/plans.hpp"

namespace xge {
namespace {

[[gnu::always_inline]] inline Outline boxAhead(const WorldView& world, ObjectId id) {
  const Body& body = world.body(id);
  return Outline::of(body).along(wayAhead(world, body));
}

/// Whether two objects that overlap would still not touch, so long as both are steady.
bool ignoreEachOther(const WorldView& world, ObjectId a, ObjectId b) {
  const Model& model = *world.model;
  const auto sleeps = [&](ObjectId id) { return (world.flags[wordOf(id)].awake & bitOf(id)) == 0; };
  const auto rests = [&](ObjectId id) {
    return isZero(world.body(id).velocity) && !model.objects[id].sticks;
  };
  return (rests(a) && rests(b)) || (sleeps(a) && sleeps(b)) || model.areInLockstep(a, b);
}

/// Whether an object that keeps within the box may touch another before the next forecast.
[[gnu::noinline]] bool clash(const WorldView& world, ObjectId id, const Outline& box, ObjectId other) {
  const Seams* const seams = world.model->plans->bands.seamsIfAny();
  return other != id && mayMeet(box, boxAhead(world, other), Duo{}, seams) &&
         !ignoreEachOther(world, id, other);
}

[[gnu::noinline]] bool clashesWithVast(const WorldView& world, ObjectId id, const Outline& box,
                                       std::uint32_t crowd) {
  bool clashes = false;
  searchVast(world, crowd, box, [&](ObjectId other) { clashes = clashes || clash(world, id, box, other); });
  return clashes;
}

/// False if it has to stay a stray.
inline bool file(const WorldView& world, const BandPlan& plan, const BandPlan::Company& company,
                 ObjectId id) {
  const Outline box = boxAhead(world, id);
  const BandCover cover(box, plan.bandsInAPixel);
  for (const BandPlan::Share& share : company.partners.of(plan.partners)) {
    const Sheet& theirs = world.sheets()[share.sheet];
    Bits near = share.bits & theirs.filed;
    if (near != 0) near &= cover.metIn(theirs);
    for (; near != 0; near &= near - 1) {
      if (clash(world, id, box, firstIn(share.word, near))) return false;
    }
  }
  for (const std::uint32_t crowd : company.vast.of(plan.vast)) {
    if (clashesWithVast(world, id, box, crowd)) return false;
  }
  Sheet& sheet = world.sheets()[company.sheet];
  cover.enter(sheet, bitOf(id));
  sheet.filed |= bitOf(id);
  return true;
}

}  // namespace

void unfileStirred(const WorldView& world, const BandPlan& plan) {
  for (std::size_t index = 0; index < plan.words.size(); ++index) {
    Sheet& sheet = world.sheets()[index];
    const Bits kept = stillFiled(world, plan.words[index], sheet) & ~plan.words[index].yielding;
    if (kept == sheet.filed) continue;
    sheet.filed = kept;
    for (Bits& row : sheet.rows) row &= kept;
    for (Bits& column : sheet.columns) column &= kept;
  }
}

void fileStrays(const WorldView& world, const BandPlan& plan) {
  std::size_t strays = 0;
  for (const BandPlan::Company& company : plan.companies) {
    Bits left = company.bits & world.flags[company.word].tangible() & ~world.sheets()[company.sheet].filed;
    for (; left != 0; left &= left - 1) {
      if (!file(world, plan, company, firstIn(company.word, left)) && ++strays > mostStrays) return;
    }
  }
}

}  // namespace xge
