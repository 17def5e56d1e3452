#include "sim/band_plan.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "base/size_of.hpp"
#include "sim/joined_crowds.hpp"
#include "sim/memory.hpp"

namespace xge {
namespace {

/// Whether a crowd may touch a far larger one that moves.
bool isOutnumbered(const Model& model, const Crowd& crowd) {
  return std::ranges::any_of(crowd.partners, [&](std::uint32_t partner) {
    return !model.crowds[partner].fixed && model.crowds[partner].members.size() > 8 * crowd.members.size();
  });
}

std::uint32_t sheetOf(const BandPlan& plan, std::uint32_t word) {
  return static_cast<std::uint32_t>(std::ranges::lower_bound(plan.words, word, {}, &BandPlan::Word::index) -
                                    plan.words.begin());
}

void addCompanies(BandPlan& plan, const Model& model, const Crowd& crowd, const std::vector<bool>& isJoined) {
  const std::uint32_t firstPartner = sizeOf(plan.partners);
  const std::uint32_t firstVast = sizeOf(plan.vast);
  std::vector<Bits> partners(plan.words.size());
  for (const std::uint32_t partner : crowd.partners) {
    if (model.crowds[partner].isBanded) {
      for (const auto& word : model.crowds[partner].members) partners[sheetOf(plan, word.index)] |= word.bits;
    } else if (isJoined[partner]) {
      plan.vast.push_back(partner);
    }
  }
  for (std::uint32_t sheet = 0; sheet < partners.size(); ++sheet) {
    if (partners[sheet] != 0) plan.partners.push_back({sheet, plan.words[sheet].index, partners[sheet]});
  }

  const bool yields = isOutnumbered(model, crowd);
  for (const auto& word : crowd.members) {
    const std::uint32_t sheet = sheetOf(plan, word.index);
    // A sleeper goes with the crowd that it moves in.
    const Bits bits = crowd.fixed ? word.bits & plan.words[sheet].scenery : word.bits;
    if (bits == 0) continue;
    plan.words[sheet].all |= bits;
    if (yields) plan.words[sheet].yielding |= bits;
    forEachBit(sheet, bits, [&](std::uint32_t place) {
      plan.companyOf[place] = static_cast<std::uint16_t>(plan.companies.size());
    });
    plan.companies.push_back(
        {{sheet, word.index, bits}, {firstPartner, sizeOf(plan.partners)}, {firstVast, sizeOf(plan.vast)}});
  }
}

}  // namespace

BandPlan::BandPlan(const Model& model) : companyOf(64 * model.banded.wordCount()) {
  if (model.wrap.any()) seams.emplace(model.wrap);
  const auto isBanded = [&](ObjectId id) { return model.crowds[model.objects[id].crowd].isBanded; };
  std::ranges::copy_if(model.lonePairs, std::back_inserter(apart), [&](const LonePair& lone) {
    return !isBanded(lone.pair.first) || !isBanded(lone.pair.second);
  });
  for (const Axis axis : {xAxis, yAxis}) {
    // A lap must lead to the same band.
    const double period = model.wrap.period[axis];
    bandsInAPixel[axis] =
        Sheet::bands / (period != 0 ? period : std::min(model.world[axis], 2 * model.window[axis]));
  }
  for (const auto& word : model.banded) {
    const ObjectId first = word.index * 64;
    words.push_back(
        {word.index, 0, first < model.movableCount ? ~bitsFrom(first, model.movableCount) : ~Bits{0}});
  }

  const std::vector<bool> isJoined = joinedCrowds(model);
  std::vector<const Crowd*> crowds;
  for (const Crowd& crowd : model.crowds) {
    if (crowd.isBanded) crowds.push_back(&crowd);
  }
  std::ranges::stable_sort(crowds, std::greater{}, [](const Crowd* crowd) { return crowd->members.size(); });
  for (const Crowd* crowd : crowds) addCompanies(*this, model, *crowd, isJoined);
}

}  // namespace xge
