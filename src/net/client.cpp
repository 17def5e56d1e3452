#include "xge/client.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "net/bundle.hpp"
#include "net/limits.hpp"
#include "net/pace.hpp"
#include "net/prediction.hpp"
#include "net/uplink.hpp"
#include "xge/save.hpp"

namespace xge::net {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

/// So that a flood cannot keep the window from closing, nor fill the memory.
constexpr int mostMessages = 1024;
constexpr std::size_t mostNotices = 1024;
/// A client that is behind still reads its socket and its window so often.
constexpr Time longestTurn = 50ms;

/// When a client's `Keys` go: at once with a new key, soon again in case that is lost, and then by a slow
/// beat.
class KeyBeat {
public:
  bool takeDue(const Keys& keys, Time now) {
    const std::uint64_t end = keys.first + keys.keys.size();
    const bool hasNews = end > sentEnd_;
    const Time gap = hasNews ? 8ms : keys.keys.empty() ? 100ms : wasNews_ ? 15ms : 80ms;
    if (now - sentAt_ < gap) return false;
    sentEnd_ = std::max(sentEnd_, end);
    sentAt_ = now;
    wasNews_ = hasNews;
    return true;
  }

private:
  std::uint64_t sentEnd_ = 0;
  Time sentAt_ = -1s;
  bool wasNews_ = false;
};

}  // namespace

class Client::Parts {
public:
  explicit Parts(const Options& options)
      : uplink(options), parser_(options.parser), longestRollback_(options.longestRollback) {}

  bool update(Time now, const Player& player) {
    if (!startedAt_) startedAt_ = now;
    hasChanged_ = false;
    for (int left = mostMessages; left > 0; --left) {
      std::optional<Reply> message = uplink.next(now);
      if (!message) break;
      try {
        std::visit([&](auto& each) { this->hear(each, now); }, *message);
      } catch (const Breach& breach) {
        uplink.reject(breach.parting);
      }
    }
    if (!prediction || hasEnded) return hasChanged_;
    const auto before = std::pair(prediction->shownFrame(), prediction->rollbacks());
    play(now, player);
    judgeWorld();
    sendKeys(now);
    return hasChanged_ || before != std::pair(prediction->shownFrame(), prediction->rollbacks());
  }

  Time nextFrameAt(Time now) const {
    if (!prediction || prediction->shownFrame() >= furthestFrame()) return Time::max();
    return std::max(pace_->timeOf(prediction->shownFrame() + 1), now);
  }

  Uplink uplink;
  Welcome welcome;
  Roster roster;
  std::optional<Game> game;
  std::optional<Prediction> prediction;
  std::vector<Notice> notices;
  std::uint64_t repairs = 0;
  bool hasEnded = false;

private:
  void hear(Welcome& message, Time /*now*/) {
    require(welcome.name.empty());
    welcome = std::move(message);
  }

  void hear(Bundle& bundle, Time /*now*/) {
    require(!welcome.name.empty() && !game);
    game = loadBundle(std::move(bundle), parser_);
    require(welcome.seat <= seatNamesOf(*game).size());
    pace_.emplace(rate(), welcome.seat != 0);
    uplink.send(Lane::sure, WantWorld{});
  }

  void hear(KeysPlayed& played, Time /*now*/) { keysInFreshWorld_ = played.count; }

  void hear(FreshWorld& fresh, Time /*now*/) {
    require(game.has_value());
    const World world = parseSave(*game, fresh.save, "the server's world").world;
    if (world.hash() != fresh.check.hash) {
      throw Error("the server's world does not have the hash that it claims");
    }
    if (prediction) {
      prediction->restart(world, fresh.check.frame, keysInFreshWorld_);
    } else {
      prediction.emplace(world, fresh.check.frame, keysInFreshWorld_, welcome.seat, rate());
    }
    wantsWorld_ = false;
    hasChanged_ = true;
  }

  void hear(Frames& frames, Time now) {
    require(prediction.has_value());
    prediction->hear(frames);
    keysHeard_ = frames.keysHeard;
    if (welcome.seat == 0) {
      if (frames.count > 0) pace_->note(now, frames.after + frames.count, now);
    } else if (frames.frameAtStamp > 0) {
      require(frames.stamp <= stampAt(now));
      pace_->note(*startedAt_ + milliseconds(frames.stamp), frames.frameAtStamp, now);
    }
  }

  void hear(Roster& message, Time /*now*/) { roster = std::move(message); }

  void hear(Notice& notice, Time /*now*/) {
    if (notices.size() < mostNotices) notices.push_back(std::move(notice));
  }

  void hear(End& end, Time /*now*/) { last_ = end.last; }

  static void hear(Piece& /*piece*/, Time /*now*/) {}

  int rate() const { return game->window().framesPerSecond(); }

  std::uint64_t stampAt(Time now) const { return static_cast<std::uint64_t>((now - *startedAt_) / 1ms); }

  /// How many can be played in that time.
  std::uint64_t framesIn(Time time) const {
    return static_cast<std::uint64_t>(time / (prediction->frameCost() + 100us));
  }

  /// A player guesses a second at most, and a watcher not at all.
  std::uint64_t furthestFrame() const {
    const std::uint64_t guesses = welcome.seat == 0 || last_ ? 0 : framesIn(longestRollback_);
    // With time for just one, each frame would be played twice for nothing.
    return prediction->heardFrame() +
           (guesses > 1 ? std::min(guesses, static_cast<std::uint64_t>(rate())) : 0);
  }

  void play(Time now, const Player& player) {
    const std::uint64_t shown = prediction->shownFrame();
    const std::uint64_t heard = prediction->heardFrame();
    const std::uint64_t inReach = shown + 1 + framesIn(longestTurn);
    if (last_) return prediction->showFrame(std::min(heard, inReach), player.onConfirmed);
    const std::uint64_t wanted = std::min(pace_->frameAt(now).value_or(shown), furthestFrame());
    const std::uint64_t due = std::clamp(wanted, shown, inReach);
    // Frames that are long past get no keys and make no sound.
    const bool leaps = due > shown && (!hasBegun_ || wanted - shown > static_cast<std::uint64_t>(rate()));
    // Nor do those that the server has played get keys, which would all arrive at once.
    const std::uint64_t keyless = leaps ? due - 1 : wanted > heard ? std::clamp(heard, shown, due) : shown;
    prediction->showFrame(keyless, player.onConfirmed);
    if (leaps) prediction->takeSounds();
    hasBegun_ |= leaps;
    while (prediction->shownFrame() < due) {
      if (player.nextKeys) prediction->give(player.nextKeys());
      prediction->showFrame(prediction->shownFrame() + 1, player.onConfirmed);
    }
  }

  void judgeWorld() {
    const bool isAtEnd = last_ && prediction->confirmedFrame() == last_->frame;
    hasEnded = isAtEnd && prediction->confirmed().hash() == last_->hash;
    if (hasEnded) return uplink.leave();
    if (wantsWorld_ || !(isAtEnd || prediction->hasDiverged())) return;
    wantsWorld_ = true;
    ++repairs;
    uplink.send(Lane::sure, WantWorld{});
  }

  void sendKeys(Time now) {
    Keys keys = prediction->keysAfter(keysHeard_);
    if (!beat_.takeDue(keys, now)) return;
    keys.stamp = stampAt(now);
    uplink.send(Lane::quick, std::move(keys));
  }

  XmlParser parser_;
  Time longestRollback_;
  std::optional<Time> startedAt_;
  std::optional<Pace> pace_;
  KeyBeat beat_;
  std::uint64_t keysHeard_ = 0;
  std::uint64_t keysInFreshWorld_ = 0;
  std::optional<Check> last_;
  bool hasBegun_ = false;
  bool hasChanged_ = false;
  bool wantsWorld_ = false;
};

Client::Client(const Options& options) : parts_(std::make_unique<Parts>(options)) {}

Client::~Client() = default;

bool Client::update(Time now, const Player& player) { return parts_->update(now, player); }

void Client::wait(Time now) { parts_->uplink.wait(std::min(parts_->nextFrameAt(now), now + 20ms) - now); }

bool Client::hasJoined() const { return parts_->prediction.has_value(); }

bool Client::hasEnded() const { return parts_->hasEnded; }

const Game& Client::game() const { return parts_->game.value(); }

const World& Client::world() const { return parts_->prediction.value().shown(); }

const World& Client::confirmed() const { return parts_->prediction.value().confirmed(); }

std::uint64_t Client::keysGiven() const { return parts_->prediction.value().keysGiven(); }

std::uint64_t Client::keysConfirmed() const { return parts_->prediction.value().keysConfirmed(); }

const std::string& Client::name() const { return parts_->welcome.name; }

std::uint8_t Client::seat() const { return parts_->welcome.seat; }

const Roster& Client::roster() const { return parts_->roster; }

Client::Connection Client::connection() const {
  Connection connection = parts_->uplink.connection();
  connection.rollbacks = parts_->prediction.value().rollbacks();
  connection.repairs = parts_->repairs;
  return connection;
}

void Client::say(const std::string& text) {
  if (!isPlainText(text, limits::chatBytes)) {
    throw Error(
        fmt::format("a line of chat is 1 to {} bytes of UTF-8 with no control character, and no space at "
                    "either end",
                    limits::chatBytes));
  }
  parts_->uplink.send(Lane::sure, Say{text});
}

std::vector<Notice> Client::takeNotices() { return std::exchange(parts_->notices, {}); }

std::vector<std::uint32_t> Client::takeSounds() { return parts_->prediction.value().takeSounds(); }

}  // namespace xge::net
