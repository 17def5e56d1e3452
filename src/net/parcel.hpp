#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "net/messages.hpp"

/// Bundles and worlds, which go in pieces.
namespace xge::net {

/// Compressed once, for any number of clients.
using Parcel = std::shared_ptr<const std::vector<Piece>>;

Parcel pack(const Reply& message);

/// The pieces that wait for room on one connection.
class Outbox {
public:
  void add(Parcel parcel) { parcels_.push_back(std::move(parcel)); }
  bool isEmpty() const { return parcels_.empty(); }
  Piece take();

private:
  std::deque<Parcel> parcels_;
  std::size_t next_ = 0;
};

class Unpacker {
public:
  /// The message, if this is its last piece. Throws `Breach` if it is too large or damaged.
  std::optional<Reply> add(const Piece& piece);

private:
  std::string packed_;
};

}  // namespace xge::net
