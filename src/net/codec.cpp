#include "net/codec.hpp"

#include <algorithm>
#include <concepts>
#include <limits>
#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>
#include <tuple>

#include "base/spelling.hpp"
#include "net/limits.hpp"
#include "net/parting.hpp"

namespace xge::net {
namespace {

template <typename Given, typename Type>
concept Is = std::same_as<std::remove_const_t<Given>, Type>;

auto fieldsOf(Is<Greeting> auto& of) { return std::tie(of.protocol, of.engine, of.hasPassword, of.share); }
auto fieldsOf(Is<Key> auto& of) { return std::tie(of.frame, of.control, of.value); }
auto fieldsOf(Is<PlayedKey> auto& of) { return std::tie(of.key, of.seat, of.isByServer); }
auto fieldsOf(Is<Check> auto& of) { return std::tie(of.frame, of.hash); }
auto fieldsOf(Is<Join> auto& of) { return std::tie(of.name, of.seat, of.watches); }
auto fieldsOf(Is<WantWorld> auto& /*of*/) { return std::tie(); }
auto fieldsOf(Is<Keys> auto& of) { return std::tie(of.framesHeard, of.stamp, of.first, of.keys); }
auto fieldsOf(Is<Say> auto& of) { return std::tie(of.text); }
auto fieldsOf(Is<Leave> auto& /*of*/) { return std::tie(); }
auto fieldsOf(Is<Welcome> auto& of) { return std::tie(of.name, of.seat); }
auto fieldsOf(Is<Bundle> auto& of) { return std::tie(of.fileName, of.text, of.assets); }
auto fieldsOf(Is<FreshWorld> auto& of) { return std::tie(of.check, of.save); }
auto fieldsOf(Is<KeysPlayed> auto& of) { return std::tie(of.count); }
auto fieldsOf(Is<Frames> auto& of) {
  return std::tie(of.after, of.count, of.keys, of.checks, of.keysHeard, of.stamp, of.frameAtStamp);
}
auto fieldsOf(Is<Place> auto& of) { return std::tie(of.seat, of.isTaken, of.player, of.isKept); }
auto fieldsOf(Is<Roster> auto& of) { return std::tie(of.places, of.watchers, of.awaited); }
auto fieldsOf(Is<Notice> auto& of) { return std::tie(of.speaker, of.text); }
auto fieldsOf(Is<End> auto& of) { return std::tie(of.last); }
auto fieldsOf(Is<Piece> auto& of) { return std::tie(of.wholeSize, of.isLast, of.bytes); }
auto fieldsOf(Is<Status> auto& of) {
  return std::tie(of.engine, of.title, of.state, of.frame, of.needsPassword, of.roster);
}

template <typename Type>
concept Record = requires(Type& record) {
  fieldsOf(record);
};

/// The server may have added a number to it.
bool isGivenName(std::string_view name) { return isPlainText(name, limits::nameBytes + 4); }

bool isSound(const auto& /*record*/) { return true; }
bool isSound(const Key& key) {
  if (key.frame > limits::frame) return false;
  if (isPointer(key.control)) return key.value <= limits::pictureSide;
  return static_cast<std::size_t>(key.control) < controlNames().size() && key.value <= 1;
}
bool isSound(const PlayedKey& key) { return key.seat >= 1 && key.seat <= limits::seats; }
bool isSound(const Check& check) { return check.frame <= limits::frame; }
bool isSound(const Join& join) { return isPlainText(join.name, limits::nameBytes); }
bool isSound(const Keys& keys) { return keys.keys.size() <= limits::keysPerMessage; }
bool isSound(const Say& say) { return isPlainText(say.text, limits::chatBytes); }
bool isSound(const Welcome& welcome) { return isGivenName(welcome.name) && welcome.seat <= limits::seats; }
bool isSound(const Place& place) { return place.player.empty() || isGivenName(place.player); }
bool isSound(const Roster& roster) { return roster.places.size() <= limits::seats; }
bool isSound(const Notice& notice) {
  return (notice.speaker.empty() || isGivenName(notice.speaker)) &&
         isPlainText(notice.text, limits::chatBytes);
}
bool isSound(const Frames& frames) {
  const auto frameOf = [](const PlayedKey& played) { return played.key.frame; };
  const auto isInside = [&](std::uint64_t frame) {
    return frame > frames.after && frame - frames.after <= frames.count;
  };
  return frames.after <= limits::frame && frames.frameAtStamp <= limits::frame &&
         frames.count <= limits::framesPerMessage && std::ranges::is_sorted(frames.keys, {}, frameOf) &&
         std::ranges::all_of(frames.keys, isInside, frameOf) &&
         std::ranges::all_of(frames.checks, isInside, &Check::frame);
}

class Writer {
public:
  std::string bytes;

  void put(std::unsigned_integral auto number) { protozero::add_varint_to_buffer(&bytes, number); }
  void put(Control control) { put(static_cast<std::uint8_t>(control)); }
  void put(const std::string& text) {
    put(text.size());
    bytes += text;
  }
  void put(const std::map<std::string, std::string>& files) {
    put(files.size());
    for (const auto& [path, content] : files) {
      put(path);
      put(content);
    }
  }
  template <typename Item>
  void put(const std::vector<Item>& items) {
    put(items.size());
    for (const Item& item : items) put(item);
  }
  template <typename... Kinds>
  void put(const std::variant<Kinds...>& message) {
    put(message.index());
    std::visit([this](const auto& each) { this->put(each); }, message);
  }
  void put(const Record auto& record) {
    std::apply([&](const auto&... fields) { (this->put(fields), ...); }, fieldsOf(record));
  }
};

class Reader {
public:
  explicit Reader(std::string_view bytes) : next_(bytes.data()), end_(bytes.data() + bytes.size()) {}

  bool isAtEnd() const { return next_ == end_; }

  template <std::unsigned_integral Number>
  void take(Number& number) {
    number = static_cast<Number>(takeUpTo(std::numeric_limits<Number>::max()));
  }
  void take(Control& control) { control = static_cast<Control>(takeUpTo(255)); }
  void take(std::string& text) {
    const std::uint64_t size = takeUpTo(limits::parcelBytes);
    require(size <= static_cast<std::uint64_t>(end_ - next_));
    text.assign(next_, size);
    next_ += size;
  }
  void take(std::map<std::string, std::string>& files) {
    for (std::uint64_t left = takeUpTo(limits::bundleFiles); left > 0; --left) {
      std::string path;
      take(path);
      take(files[path]);
    }
  }
  template <typename Item>
  void take(std::vector<Item>& items) {
    for (std::uint64_t left = takeUpTo(mostItems); left > 0; --left) take(items.emplace_back());
  }
  template <typename... Kinds>
  void take(std::variant<Kinds...>& message) {
    const std::uint64_t wanted = takeUpTo(sizeof...(Kinds) - 1);
    std::uint64_t kind = 0;
    ((kind++ == wanted ? take(message.template emplace<Kinds>()) : void()), ...);
  }
  void take(Record auto& record) {
    std::apply([&](auto&... fields) { (this->take(fields), ...); }, fieldsOf(record));
    require(isSound(record));
  }

private:
  static constexpr std::uint64_t mostItems = 4096;

  std::uint64_t takeUpTo(std::uint64_t most) {
    const std::uint64_t number = protozero::decode_varint(&next_, end_);
    require(number <= most);
    return number;
  }

  const char* next_;
  const char* end_;
};

}  // namespace

template <typename Message>
std::string encode(const Message& message) {
  Writer writer;
  writer.put(message);
  return std::move(writer.bytes);
}

template <typename Message>
Message decode(std::string_view bytes) {
  Reader reader(bytes);
  Message message;
  try {
    reader.take(message);
  } catch (const protozero::exception&) {
    throw Breach(Parting::malformed);
  }
  require(reader.isAtEnd());
  return message;
}

template std::string encode(const Greeting&);
template std::string encode(const Request&);
template std::string encode(const Reply&);
template std::string encode(const Status&);
template Greeting decode(std::string_view);
template Request decode(std::string_view);
template Reply decode(std::string_view);
template Status decode(std::string_view);

bool isPlainText(std::string_view text, std::size_t mostBytes) {
  return !text.empty() && text.size() <= mostBytes && trimmed(text) == text && printable(text) == text;
}

}  // namespace xge::net
