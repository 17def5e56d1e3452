#include "net/relay.hpp"

namespace xge::test {
namespace {

const net::Address anyPort{.port = 0};

}  // namespace

Relay::Relay(const net::Address& server, Weather given)
    : weather(given), server_(net::resolve(server)), front_(anyPort) {}

void Relay::pump(net::Time now) {
  ENetAddress sender{};
  for (std::string bytes; !(bytes = front_.receive(sender)).empty();) {
    hold({&backs_.try_emplace(sender.port, anyPort).first->second, server_, std::move(bytes)}, now);
  }
  for (const auto& [port, back] : backs_) {
    for (std::string bytes; !(bytes = back.receive(sender)).empty();) {
      hold({&front_, {server_.host, port}, std::move(bytes)}, now);
    }
  }
  while (!held_.empty() && held_.begin()->first <= now) {
    Datagram due = std::move(held_.extract(held_.begin()).mapped());
    net::sendDatagram(due.from->handle(), due.to, std::move(due.bytes));
  }
}

void Relay::hold(Datagram datagram, net::Time now) {
  if (onDatagram) onDatagram(datagram.bytes, datagram.from != &front_);
  const auto happens = [&](double chance) { return std::bernoulli_distribution(chance)(random_); };
  if (happens(weather.loss)) return;
  std::uniform_int_distribution<net::Time::rep> jitter(-weather.jitter.count(), weather.jitter.count());
  if (happens(weather.repeats)) held_.emplace(now + weather.delay + net::Time(jitter(random_)), datagram);
  held_.emplace(now + weather.delay + net::Time(jitter(random_)), std::move(datagram));
}

}  // namespace xge::test
