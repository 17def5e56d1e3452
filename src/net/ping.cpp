#include "net/ping.hpp"

#include <fmt/format.h>

#include "base/utf8.hpp"
#include "net/cipher.hpp"
#include "net/codec.hpp"
#include "net/parting.hpp"
#include "net/sockets.hpp"

namespace xge::net {
namespace {

using namespace std::chrono_literals;

/// To ENet, a datagram that begins so is compressed, which ours never are.
constexpr std::string_view questionMark = "\xff\xffXGE?";
constexpr std::string_view answerMark = "\xff\xffXGE!";
constexpr std::size_t tokenBytes = KeyAgreement::saltBytes;

void shorten(std::string& text, std::size_t mostBytes) {
  if (text.size() > mostBytes) text.resize(characterStart(text, mostBytes));
}

class Socket {
public:
  Socket() : handle(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    if (handle == ENET_SOCKET_NULL) throw Error("cannot open a socket");
    enet_socket_set_option(handle, ENET_SOCKOPT_NONBLOCK, 1);
  }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() { enet_socket_destroy(handle); }

  /// Empty if none comes in time.
  std::string receive(Time longest) const {
    waitForDatagram(handle, longest);
    std::string bytes(pingBytes, '\0');
    ENetBuffer buffer;
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    bytes.resize(static_cast<std::size_t>(std::max(enet_socket_receive(handle, nullptr, &buffer, 1), 0)));
    return bytes;
  }

  ENetSocket handle;
};

}  // namespace

std::string askPing(std::string_view token) {
  std::string question = fmt::format("{}{}", questionMark, token);
  question.resize(pingBytes);
  return question;
}

bool isPing(std::string_view datagram) {
  return datagram.size() >= pingBytes && datagram.starts_with(questionMark);
}

std::string answerPing(std::string_view question, Status status) {
  shorten(status.title, 64);
  shorten(status.state, 32);
  for (Place& place : status.roster.places) shorten(place.seat, 24);
  return fmt::format("{}{}{}", answerMark, question.substr(questionMark.size(), tokenBytes), encode(status));
}

Echo ping(const Address& server, Time patience) {
  const ENetAddress address = resolve(server);
  const Socket socket;
  std::map<std::string, Time> asked;
  const Time deadline = timeNow() + patience;
  for (Time now = timeNow(), again = now; now < deadline; now = timeNow()) {
    if (now >= again) {
      const std::string token = KeyAgreement::freshSalt();
      asked[std::string(answerMark) + token] = timeNow();
      sendDatagram(socket.handle, address, askPing(token));
      again = now + 500ms;
    }
    const std::string answer = socket.receive(std::min(again, deadline) - now);
    const auto question = asked.find(answer.substr(0, answerMark.size() + tokenBytes));
    if (question == asked.end()) continue;
    const Time roundTrip = timeNow() - question->second;
    try {
      return {decode<Status>(answer.substr(question->first.size())), roundTrip};
    } catch (const Breach&) {
      throw Error(fmt::format("the answer from {} cannot be read", toText(server)));
    }
  }
  throw Error(noAnswerFrom(server));
}

}  // namespace xge::net
