#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "language/compilation.hpp"
#include "sim/joined_crowds.hpp"

// Objects with the same filters, which the same objects' filters match, form a layer; only layers that answer
// to each other are ever paired. A layer's scenery, its lockstep blocks and its other movers are its crowds.
namespace xge {
namespace {

using Ids = std::vector<std::uint32_t>;

// Up to this many pairs are quicker to try one by one than through their crowds' bounds.
constexpr std::uint64_t mostLonePairs = 9;

// A lockstep family is worth a crowd of its own only if it is large enough, and there are not too many.
constexpr std::uint32_t smallestBlock = 8;
constexpr std::size_t mostBlocks = 32;

// So few lone pairs in all are quicker to try than to file.
constexpr std::size_t mostUnbandedPairs = 6;
// A search of the bands looks at every word of them.
constexpr std::uint32_t mostBandedScenery = 512;
constexpr std::size_t mostBandedWords = 32;

/// Numbers each distinct key in the order that it is first met.
template <typename Key>
class Numbering {
public:
  std::uint32_t operator()(const Key& key) {
    const auto [entry, isNew] = numbers_.try_emplace(key, static_cast<std::uint32_t>(keys.size()));
    if (isNew) keys.push_back(key);
    return entry->second;
  }
  std::vector<Key> keys;

private:
  std::map<Key, std::uint32_t> numbers_;
};

Ids withoutRepeats(Ids ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

/// Objects of one family that no filter tells apart.
struct Segment {
  Range objects;
  Ids askers;  ///< The sets of habits whose filters match it.
  std::uint32_t layer = none;
};

class CrowdPlanner {
public:
  explicit CrowdPlanner(Model& model) : model_(model), watchedByUnless_(model.cast->classes.size()) {}

  void plan() {
    findHabits();
    cutSegments();
    matchFilters();
    for (Segment& segment : segments_) {
      const std::uint32_t classId = familyOf(segment).classId;
      const std::uint32_t watched = classId != none && watchedByUnless_[classId] ? classId : none;
      const std::uint32_t habit = habitOf(segment);
      if (habits_.keys[habit].empty() && segment.askers.empty() && watched == none) continue;
      segment.layer = layers_({habit, withoutRepeats(segment.askers), watched});
    }
    if (!pairLayers()) {
      for (Segment& segment : segments_) segment.layer = segment.layer == none ? none : 0;
      layerPairs_ = {{0, 0}};
    }
    makeCrowds();
    joinCrowds();
    chooseBanded();
  }

private:
  using FilterKey = std::tuple<ObjectId, ObjectId, std::uint32_t>;
  static constexpr std::uint32_t anything = 0;

  const Family& familyOf(const Segment& segment) const { return model_.familyOf(segment.objects.first); }
  std::uint32_t habitOf(const Segment& segment) const {
    return habitOf_[model_.objects[segment.objects.first].family];
  }

  /// A family's habit is the set of its filters.
  void findHabits() {
    filters_({0, none, none});
    for (const Family& family : model_.families) {
      Ids own;
      for (const ObjectRule& rule : family.objectRules.of(model_.objectRules)) {
        if (!family.mayCollide || rule.filter.objects.empty()) continue;
        if (rule.unless != none) watchedByUnless_[rule.unless] = true;
        if (!mayBeObjects(model_, rule.filter)) continue;
        own.push_back(filters_({rule.filter.objects.first, rule.filter.objects.end, rule.filter.classId}));
      }
      own = withoutRepeats(std::move(own));
      if (!own.empty() && own.front() == anything) own.resize(1);
      habitOf_.push_back(habits_(own));
    }
  }

  void cutSegments() {
    Ids cuts{0};
    for (const Family& family : model_.families) cuts.push_back(family.objects.end);
    for (const auto& [first, end, classId] : filters_.keys) {
      if (end != none) cuts.insert(cuts.end(), {first, end});
    }
    cuts = withoutRepeats(std::move(cuts));
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
      if (model_.familyOf(cuts[cut - 1]).mayCollide) segments_.push_back({{cuts[cut - 1], cuts[cut]}});
    }
  }

  void matchFilters() {
    std::vector<Ids> habitsWith(filters_.keys.size());
    for (std::uint32_t habit = 0; habit < habits_.keys.size(); ++habit) {
      for (const std::uint32_t filter : habits_.keys[habit]) habitsWith[filter].push_back(habit);
    }
    Ids askersOfClass(watchedByUnless_.size(), none);
    for (std::uint32_t filter = 1; filter < filters_.keys.size(); ++filter) {
      const auto [first, end, classId] = filters_.keys[filter];
      if (habitsWith[filter].empty()) continue;
      const std::uint32_t askers = askerSets_(habitsWith[filter]);
      if (classId != none) {
        askersOfClass[classId] = askers;
        continue;
      }
      auto segment = std::ranges::lower_bound(segments_, first, {},
                                              [](const Segment& each) { return each.objects.first; });
      for (; segment != segments_.end() && segment->objects.end <= end; ++segment) {
        segment->askers.push_back(askers);
      }
    }
    for (Segment& segment : segments_) {
      const std::uint32_t classId = familyOf(segment).classId;
      if (classId != none && askersOfClass[classId] != none) segment.askers.push_back(askersOfClass[classId]);
      // What answers to anything is paired with every layer, whoever else asks for it.
      if (habits_.keys[habitOf(segment)] == Ids{anything}) segment.askers.clear();
      if (!habitsWith[anything].empty()) segment.askers.push_back(askerSets_(habitsWith[anything]));
    }
  }

  /// False if there are so many pairs of layers that one grid for all the objects is quicker.
  bool pairLayers() {
    std::vector<Ids> layersWith(habits_.keys.size());
    for (std::uint32_t layer = 0; layer < layers_.keys.size(); ++layer) {
      layersWith[std::get<0>(layers_.keys[layer])].push_back(layer);
    }
    const std::size_t most = 256 + 2 * model_.objects.size();
    for (std::uint32_t layer = 0; layer < layers_.keys.size(); ++layer) {
      for (const std::uint32_t askers : std::get<1>(layers_.keys[layer])) {
        for (const std::uint32_t habit : askerSets_.keys[askers]) {
          for (const std::uint32_t asker : layersWith[habit]) layerPairs_.insert(std::minmax(asker, layer));
        }
        if (layerPairs_.size() > most) return false;
      }
    }
    return true;
  }

  /// The members of a lockstep block never touch each other.
  std::uint32_t blockOf(const Segment& segment) {
    const Family& family = familyOf(segment);
    if (!family.lockstep || family.objects.size() < smallestBlock) return none;
    const std::uint32_t block = blocks_(family.objects.first);
    return block < mostBlocks ? block : none;
  }

  std::uint32_t enrol(const Segment& segment, bool fixed) {
    const Family& family = familyOf(segment);
    const std::uint32_t crowd = crowds_({segment.layer, fixed, blockOf(segment)});
    if (crowd == members_.size()) {
      members_.emplace_back();
      model_.crowds.push_back({.fixed = fixed});
      crowdsOfLayer_[segment.layer].push_back(crowd);
    }
    members_[crowd].push_back(segment.objects);
    if (family.classId != none && watchedByUnless_[family.classId]) {
      model_.crowdsOfClass[family.classId].push_back(crowd);
    }
    return crowd;
  }

  void makeCrowds() {
    crowdsOfLayer_.resize(layers_.keys.size());
    model_.crowdsOfClass.resize(watchedByUnless_.size());
    for (const Segment& segment : segments_) {
      if (segment.layer == none) continue;
      const std::uint32_t crowd = enrol(segment, segment.objects.first >= model_.movableCount);
      for (ObjectId id = segment.objects.first; id < segment.objects.end; ++id) {
        model_.objects[id].crowd = crowd;
      }
      if (familyOf(segment).sleeps) enrol(segment, true);
    }
    for (std::size_t crowd = 0; crowd < members_.size(); ++crowd) {
      model_.crowds[crowd].members = IdSet(members_[crowd]);
    }
    for (Ids& ofClass : model_.crowdsOfClass) ofClass = withoutRepeats(std::move(ofClass));
  }

  void joinCrowds() {
    for (const auto& [one, other] : layerPairs_) {
      for (const std::uint32_t first : crowdsOfLayer_[one]) {
        for (const std::uint32_t second : crowdsOfLayer_[other]) {
          if (one != other || first <= second) join(first, second);
        }
      }
    }
  }

  void join(std::uint32_t first, std::uint32_t second) {
    Crowd& one = model_.crowds[first];
    Crowd& other = model_.crowds[second];
    const std::uint32_t block = std::get<2>(crowds_.keys[first]);
    const bool oneBlock = block != none && block == std::get<2>(crowds_.keys[second]);
    if ((one.fixed && other.fixed) || oneBlock || (first == second && one.members.size() == 1)) return;
    one.partners.push_back(second);
    if (first != second) other.partners.push_back(first);
    if (std::uint64_t{one.members.size()} * other.members.size() > mostLonePairs) {
      return model_.joins.push_back(one.members.size() <= other.members.size() ? Join{first, second}
                                                                               : Join{second, first});
    }
    one.members.forEach([&](ObjectId a) {
      other.members.forEach([&](ObjectId b) {
        if (first == second ? a >= b : a == b) return;
        model_.lonePairs.push_back({model_.pairOf(a, b), wordOf(a), wordOf(b), bitOf(a), bitOf(b)});
      });
    });
  }

  void chooseBanded() {
    const std::vector<bool> isJoined = joinedCrowds(model_);
    const auto suits = [&](std::size_t index) {
      const Crowd& crowd = model_.crowds[index];
      if (crowd.fixed && crowd.members.size() > mostBandedScenery) return false;
      return isJoined[index] || (model_.lonePairs.size() > mostUnbandedPairs && !crowd.partners.empty());
    };
    std::vector<Range> members;
    for (std::size_t crowd = 0; crowd < members_.size(); ++crowd) {
      if (suits(crowd)) std::ranges::copy(members_[crowd], std::back_inserter(members));
    }
    IdSet banded(std::move(members));
    if (banded.wordCount() > mostBandedWords) return;
    model_.banded = std::move(banded);
    for (std::size_t crowd = 0; crowd < members_.size(); ++crowd) {
      model_.crowds[crowd].isBanded = suits(crowd);
    }
  }

  Model& model_;
  std::vector<bool> watchedByUnless_;  ///< By class.
  Numbering<FilterKey> filters_;
  Numbering<ObjectId> blocks_;
  Numbering<Ids> habits_;
  Numbering<Ids> askerSets_;
  Numbering<std::tuple<std::uint32_t, Ids, std::uint32_t>> layers_;
  Ids habitOf_;
  std::vector<Segment> segments_;
  std::set<std::pair<std::uint32_t, std::uint32_t>> layerPairs_;
  Numbering<std::tuple<std::uint32_t, bool, std::uint32_t>> crowds_;
  std::vector<std::vector<Range>> members_;
  std::vector<Ids> crowdsOfLayer_;
};

}  // namespace

void planCrowds(Model& model) { CrowdPlanner(model).plan(); }

}  // namespace xge
