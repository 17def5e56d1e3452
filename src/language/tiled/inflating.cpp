#include "language/tiled/inflating.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <new>

namespace xge::tmx {

Inflated inflated(std::string_view packed, std::size_t most) {
  Inflated result{std::string(most, '\0')};
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(result.bytes.data());
  stream.avail_out = static_cast<uInt>(most);
  constexpr int zlibOrGzip = MAX_WBITS + 32;
  if (inflateInit2(&stream, zlibOrGzip) != Z_OK) throw std::bad_alloc();
  const int status = inflate(&stream, Z_FINISH);
  const char* const problem = stream.msg == nullptr ? "it is cut short" : stream.msg;
  inflateEnd(&stream);
  result.isTooLong = status == Z_BUF_ERROR && stream.avail_in > 0;
  const bool stopsEarly = status == Z_BUF_ERROR && stream.avail_out > 0;
  if (status != Z_STREAM_END && !stopsEarly) result.damage = problem;
  result.bytes.resize(stream.total_out);
  return result;
}

}  // namespace xge::tmx
