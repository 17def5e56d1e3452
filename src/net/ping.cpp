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
  const Socket socket({"0.0.0.0", 0});
  std::map<std::string, Time> asked;
  const Time deadline = timeNow() + patience;
  for (Time now = timeNow(), again = now; now < deadline; now = timeNow()) {
    if (now >= again) {
      const std::string token = KeyAgreement::freshSalt();
      asked[std::string(answerMark) + token] = timeNow();
      sendDatagram(socket.handle(), address, askPing(token));
      again = now + 500ms;
    }
    waitForDatagram(socket.handle(), std::min(again, deadline) - now);
    ENetAddress sender{};
    const std::string answer = socket.receive(sender);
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
