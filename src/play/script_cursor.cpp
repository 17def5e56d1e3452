#include "xge/script_cursor.hpp"

#include "play/seat_names.hpp"

namespace xge {

void ScriptCursor::runToNextFrame(const Script& script, const Game& game, std::vector<Input>& keys,
                                  const std::function<void(std::size_t)>& runOther) {
  using Kind = ScriptLine::Kind;
  const auto queue = [&](Input input) {
    input.seat = seat_;
    keys.push_back(input);
  };
  if (tapped_) queue(release(*tapped_));
  tapped_.reset();
  while (framesToWait_ == 0 && next_ < script.lines.size()) {
    const std::size_t index = next_++;
    const ScriptLine& line = script.lines[index];
    switch (line.kind) {
      case Kind::hold: queue(press(line.control)); break;
      case Kind::release: queue(release(line.control)); break;
      case Kind::wait: framesToWait_ = line.number; break;
      case Kind::tap:
        queue(press(line.control));
        tapped_ = line.control;
        framesToWait_ = 1;
        break;
      case Kind::point:
        for (const Input& input : pointAt(line.x, line.y)) queue(input);
        break;
      case Kind::seat: seat_ = seatNamed(game.seats(), line.text); break;
      case Kind::set:
      case Kind::expect:
      case Kind::expectState:
      case Kind::expectHash: runOther(index); break;
    }
  }
}

}  // namespace xge
