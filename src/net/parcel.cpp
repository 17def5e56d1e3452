#include "net/parcel.hpp"

#include <zlib.h>

#include <new>
#include <utility>

#include "net/codec.hpp"
#include "net/limits.hpp"
#include "net/parting.hpp"

namespace xge::net {

Parcel pack(const Reply& message) {
  const std::string whole = encode(message);
  uLongf size = compressBound(whole.size());
  std::string packed(size, '\0');
  // Players are waiting while a world is packed.
  const int level = std::holds_alternative<FreshWorld>(message) ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(whole.data()),
                whole.size(), level) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  std::vector<Piece> pieces;
  for (std::size_t start = 0; start < size; start += limits::pieceBytes) {
    pieces.push_back({static_cast<std::uint32_t>(whole.size()), start + limits::pieceBytes >= size,
                      packed.substr(start, limits::pieceBytes)});
  }
  return std::make_shared<const std::vector<Piece>>(std::move(pieces));
}

Piece Outbox::take() {
  Piece piece = (*parcels_.front())[next_++];
  if (piece.isLast) {
    parcels_.pop_front();
    next_ = 0;
  }
  return piece;
}

std::optional<Reply> Unpacker::add(const Piece& piece) {
  require(piece.wholeSize <= limits::parcelBytes &&
              packed_.size() + piece.bytes.size() <= compressBound(piece.wholeSize),
          Parting::oversized);
  packed_ += piece.bytes;
  if (!piece.isLast) return std::nullopt;
  const std::string packed = std::exchange(packed_, {});
  // Deflate does no better than 1,032 to 1, so a few bytes cannot claim much memory.
  require(piece.wholeSize / 1032 <= packed.size());
  std::string whole(piece.wholeSize, '\0');
  uLongf size = whole.size();
  require(uncompress(reinterpret_cast<Bytef*>(whole.data()), &size,
                     reinterpret_cast<const Bytef*>(packed.data()), packed.size()) == Z_OK &&
          size == whole.size());
  auto message = decode<Reply>(whole);
  require(std::holds_alternative<Bundle>(message) || std::holds_alternative<FreshWorld>(message));
  return message;
}

}  // namespace xge::net
