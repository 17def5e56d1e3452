#pragma once

#include "net/link.hpp"
#include "net/parcel.hpp"
#include "xge/client.hpp"

namespace xge::net {

/// A client's connection. It gets through the greeting and the password, and turns every way of losing the
/// server into an `Error` that names the cause.
class Uplink {
public:
  explicit Uplink(const Client::Options& options);
  ~Uplink();

  /// The next whole message, if one has come. It never waits.
  std::optional<Reply> next(Time now);
  void send(Lane lane, const Request& message);
  void wait(Time longest) { host_.wait(longest); }

  /// Tells the server, and listens no more.
  void leave();

  /// For a message that no server would send.
  [[noreturn]] void reject(Parting why);

  Client::Connection connection() const;

private:
  std::optional<Reply> hear(const HostEvent& event);
  void hearAnswer(std::string_view packet);
  [[noreturn]] void fail(const std::string& message);
  [[noreturn]] void reportParting(Parting why);

  Client::Options options_;
  std::string server_;
  Host host_;
  Link link_{host_, 0};
  Unpacker unpacker_;
  bool isAnswered_ = false;
  bool isWelcomed_ = false;
  bool isOver_ = false;
  std::optional<Time> heardAt_;
  Time askedAt_{};
  Time silence_{};
};

}  // namespace xge::net
