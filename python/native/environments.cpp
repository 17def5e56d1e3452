#include <nanobind/stl/filesystem.h>

#include <algorithm>
#include <deque>
#include <thread>
#include <unordered_map>
#include <utility>

#include "bindings.hpp"
#include "buffer.hpp"
#include "common/game_files.hpp"

namespace xge::python {
namespace {

using namespace nb::literals;

/// The arrays for one observation of each agent.
class Room {
public:
  explicit Room(const nb::list& arrays) {
    for (const nb::handle array : arrays) spans.push_back(buffers_.emplace_back(array).items());
  }

  std::vector<std::span<std::byte>> spans;

private:
  std::deque<Buffer> buffers_;
};

/// Lets go of Python's lock for as long as it lives.
class Unlocking {
public:
  Unlocking() = default;
  Unlocking(const Unlocking&) = delete;
  Unlocking& operator=(const Unlocking&) = delete;
  ~Unlocking() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // Python is ending, and unwinds a daemon thread that asks for the lock. To go on would abort.
      while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

private:
  PyThreadState* state_ = PyEval_SaveThread();
};

/// Environments that Python's threads cannot use at once. `isBusy_` is touched only under Python's lock.
class Guarded {
public:
  Guarded(const Game& game, const std::vector<Agent>& agents, std::size_t count,
          const EnvironmentOptions& options)
      : game_(game),
        environments_(game, agents, count, options),
        isQuick_(options.observation == Observation::features) {}

  Environments& idle() {
    if (isBusy_) throw Error("another thread is using this environment; give each thread its own");
    return environments_;
  }

  void reset(const std::vector<bool>& chosen, const nb::list& observations) {
    const Room room(observations);
    const auto flags =
        std::make_unique<bool[]>(chosen.size());  // NOLINT(*-avoid-c-arrays): a vector packs them
    std::ranges::copy(chosen, flags.get());
    unlocked([&] { environments_.reset({flags.get(), chosen.size()}, room.spans); });
  }

  bool step(nb::handle actions, const nb::list& observations, nb::handle rewards, nb::handle results) {
    const Room room(observations);
    const Buffer given(actions, Buffer::Use::reading);
    const Buffer forRewards(rewards);
    const Buffer forResults(results);
    idle();
    // Another thread could change them after they have been checked.
    actions_.assign(given.items<std::int64_t>().begin(), given.items<std::int64_t>().end());
    bool hasEnd = false;
    unlocked([&] {
      hasEnd =
          environments_.step(actions_, room.spans, forRewards.items<double>(), forResults.items<Result>());
    });
    return hasEnd;
  }

  /// For one agent in one episode.
  std::tuple<double, int> stepOne(std::int64_t action, nb::handle observation) {
    const Buffer buffer(observation);
    const std::span<std::byte> room = buffer.items();
    double reward = 0;
    Result result = Result::playing;
    const auto step = [&] { environments_.step({&action, 1}, {&room, 1}, {&reward, 1}, {&result, 1}); };
    idle();
    // To let go of the lock and win it back can take far longer than such a step.
    isQuick_ ? step() : unlocked(step);
    return {reward, static_cast<int>(result)};
  }

  template <void (Environments::*Method)(Environments::Observations)>
  void fill(const nb::list& observations) {
    const Room room(observations);
    unlocked([&] { (environments_.*Method)(room.spans); });
  }

  std::vector<double> get(const std::string& expression) {
    constexpr std::size_t mostKept = 1000;
    if (queries_.size() == mostKept) queries_.clear();
    Query& query = queries_[expression];
    if (!query) query = idle().world(0).compile(expression);
    std::vector<double> values(idle().size());
    for (std::size_t index = 0; index < values.size(); ++index) {
      values[index] = environments_.world(index).evaluate(query);
    }
    return values;
  }

  void saveScript(std::size_t index, const std::filesystem::path& file, const std::filesystem::path& game) {
    requireWritable(file, filesOf(game_, game));
    xge::saveScript(idle().script(index), file, game);
  }

  Names takeFaults() {
    Names texts;
    for (const BatchFault& fault : idle().takeFaults()) texts.push_back(toText(fault.diagnostic));
    return texts;
  }

private:
  template <typename Work>
  void unlocked(const Work& work) {
    idle();
    isBusy_ = true;
    const std::unique_ptr<bool, void (*)(bool*)> freer(&isBusy_, [](bool* flag) { *flag = false; });
    const Unlocking unlocking;
    work();
  }

  Game game_;
  Environments environments_;
  bool isQuick_;
  bool isBusy_ = false;
  std::vector<std::int64_t> actions_;
  std::unordered_map<std::string, Query> queries_;
};

void make(Guarded* place, const Game& game, const std::vector<PlainAgent>& plain, std::size_t count,
          Observation observation, int width, int height, std::uint64_t frameSkip, double stickiness,
          std::uint64_t mostFrames, bool restartsItself, bool records, std::size_t threads) {
  std::vector<Agent> agents(plain.size());
  std::ranges::transform(plain, agents.begin(), agentFrom);
  new (place) Guarded(
      game, agents, count,
      {observation, width, height, frameSkip, stickiness, mostFrames, restartsItself, records, {threads}});
}

/// A method that is just that of the environments.
template <typename Value, typename... Arguments>
auto passedOn(Value (Environments::*method)(Arguments...)) {
  return [method](Guarded& self, Arguments... arguments) { return (self.idle().*method)(arguments...); };
}
template <typename Value, typename... Arguments>
auto passedOn(Value (Environments::*method)(Arguments...) const) {
  return [method](Guarded& self, Arguments... arguments) { return (self.idle().*method)(arguments...); };
}

}  // namespace

void bindEnvironments(nb::module_& module) {
  nb::enum_<Observation>(module, "Observation")
      .value("FEATURES", Observation::features)
      .value("GREY", Observation::grey)
      .value("RGB", Observation::rgb);
  nb::class_<Guarded>(module, "Environments")
      .def("__init__", make, "game"_a, "agents"_a, "count"_a, "observation"_a, "width"_a, "height"_a,
           "frame_skip"_a, "stickiness"_a, "most_frames"_a, "restarts_itself"_a, "records"_a, "threads"_a)
      .def("threads", passedOn(&Environments::threads))
      .def("shape", passedOn(&Environments::shape), "agent"_a)
      .def("feature_names", passedOn(&Environments::featureNames), "agent"_a)
      .def("seed", passedOn(&Environments::seed), "index"_a, "seed"_a)
      .def("next_seed", passedOn(&Environments::nextSeed), "index"_a)
      .def("set", passedOn(&Environments::set), "index"_a, "name"_a, "value"_a)
      .def("snapshot", passedOn(&Environments::snapshot), "index"_a)
      .def("restore", passedOn(&Environments::restore), "index"_a, "snapshot"_a)
      .def("reset", &Guarded::reset, "chosen"_a, "observations"_a)
      .def("step", &Guarded::step, "actions"_a, "observations"_a, "rewards"_a, "results"_a)
      .def("step_one", &Guarded::stepOne, "action"_a, "observation"_a)
      .def("restart_ended", &Guarded::fill<&Environments::restartEnded>, "observations"_a)
      .def("observe", &Guarded::fill<&Environments::observe>, "observations"_a)
      .def("get", &Guarded::get, "expression"_a)
      .def("save_script", &Guarded::saveScript, "index"_a, "file"_a, "game"_a)
      .def("take_faults", &Guarded::takeFaults);
}

}  // namespace xge::python
