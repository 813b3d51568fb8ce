// A program of its own, which unpacks the game and its languages. LZMA leaves a fifth less to fetch than the
// gzip that a browser can unpack by itself.
#include <lzma.h>

#include <cstddef>
#include <cstdint>

/// Returns whether it has filled `out` exactly.
extern "C" bool unpack(const std::uint8_t* packed, std::size_t packed_size, std::uint8_t* out,
                       std::size_t size) {
  lzma_stream stream{};
  stream.next_in = packed;
  stream.avail_in = packed_size;
  stream.next_out = out;
  stream.avail_out = size;
  const bool is_whole = lzma_alone_decoder(&stream, UINT64_MAX) == LZMA_OK &&
                        lzma_code(&stream, LZMA_FINISH) == LZMA_STREAM_END;
  lzma_end(&stream);
  return is_whole && stream.avail_out == 0;
}
