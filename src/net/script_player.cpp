#include "net/script_player.hpp"

#include <algorithm>

#include "play/expectations.hpp"

namespace xge::net {
namespace {

using Kind = ScriptLine::Kind;

void refuseWhatOnlyServersCan(Script& script) {
  for (const ScriptLine& line : script.lines) {
    if (line.kind == Kind::set) {
      script.problems.push_back(problemAt(script, line, "a client can only press keys, so it cannot 'set'"));
    } else if (line.kind == Kind::expectHash) {
      script.problems.push_back(problemAt(
          script, line, "a client cannot expect a hash, which depends on the frame that it joins at"));
    }
  }
}

}  // namespace

ScriptPlayer::ScriptPlayer(Script script, const Client& client)
    : script_(std::move(script)), client_(client) {
  refuseWhatOnlyServersCan(script_);
  queries_ = compileScript(script_, client.game(), client.world());
}

void ScriptPlayer::runLines() {
  cursor_.runToNextFrame(script_, client_.game(), keys_,
                         [&](std::size_t line) { marks_.push_back(markAt(line)); });
  if (!cursor_.isPlaying()) marks_.push_back(markAt(script_.lines.size()));
  std::erase_if(keys_, [&](const Input& key) { return key.seat != 0 && key.seat != client_.seat(); });
  judgeConfirmed();
}

std::vector<Input> ScriptPlayer::nextKeys() {
  if (!std::exchange(hasBegun_, true) || cursor_.passFrame()) runLines();
  return std::exchange(keys_, {});
}

void ScriptPlayer::judgeConfirmed() {
  const World& world = client_.confirmed();
  for (; !marks_.empty(); marks_.pop_front()) {
    const Mark& mark = marks_.front();
    if (world.frame() < mark.frame || client_.keysConfirmed() < mark.keys) return;
    judgedUpTo_ = mark.line + 1;
    if (mark.line == script_.lines.size()) continue;
    if (auto failure = judge(script_, script_.lines[mark.line], queries_[mark.line], client_.game(), world)) {
      failures_.push_back(std::move(*failure));
    }
  }
}

bool ScriptPlayer::isDone() const { return judgedUpTo_ > script_.lines.size(); }

void ScriptPlayer::stop() {
  for (std::size_t index = judgedUpTo_; index < script_.lines.size(); ++index) {
    const ScriptLine& line = script_.lines[index];
    if (line.kind != Kind::expect && line.kind != Kind::expectState) continue;
    return failures_.push_back(problemAt(script_, line, "the match ended before this could be judged"));
  }
}

}  // namespace xge::net
