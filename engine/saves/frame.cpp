#include "war/saves/frame.hpp"

#include <zlib.h>

#include "war/error.hpp"

namespace war {
namespace {

constexpr std::size_t magic_size = 8;
constexpr std::size_t word_size = 4;
constexpr std::size_t header_size = magic_size + 2 * word_size;
constexpr std::size_t frame_size = header_size + word_size;

void put_word(std::string& bytes, std::uint32_t word) {
  for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  for (std::size_t at = word_size; at-- > 0;)
    word = word << 8U | static_cast<unsigned char>(bytes[offset + at]);
  return word;
}

Phrase kind_of(const Format& format) { return tr_msgid(format.noun, "kind of file"); }

std::uint32_t checksum(std::string_view bytes) {
  return static_cast<std::uint32_t>(::crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace

std::string frame(const Format& format, std::string_view contents) {
  if (contents.size() + frame_size > format.largest) {
    // Translators: {kind} is a noun such as "saved game". Where other words would have to agree with it,
    // speak of "the file", and put the kind in brackets.
    throw Error(
        tr("the {kind} would be over the limit of {limit} MB", kind_of(format), format.largest >> 20U),
        Fault::too_large);
  }
  std::string bytes{format.magic};
  put_word(bytes, format.version);
  put_word(bytes, static_cast<std::uint32_t>(contents.size()));
  bytes += contents;
  put_word(bytes, checksum(bytes));
  return bytes;
}

std::uint32_t version_of(std::string_view bytes) { return word_at(bytes, magic_size); }

std::string_view unframe(const Format& format, std::string_view bytes) {
  if (bytes.empty()) throw Error(tr("the file is empty"), Fault::empty);
  if (!format.magic.starts_with(bytes.substr(0, magic_size))) {
    throw Error(tr("this is not a War {kind}", kind_of(format)), Fault::wrong_kind);
  }
  if (bytes.size() < frame_size || bytes.size() - frame_size < word_at(bytes, magic_size + word_size)) {
    throw Error(tr("the {kind} is cut short", kind_of(format)), Fault::cut_short);
  }
  // The checksum covers the version, so that damage there is not taken for a later release.
  const std::size_t end = bytes.size() - word_size;
  const std::uint32_t written_by = version_of(bytes);
  if (end - header_size != word_at(bytes, magic_size + word_size) || written_by == 0 ||
      word_at(bytes, end) != checksum(bytes.substr(0, end))) {
    throw Error(written_by > format.version
                    ? tr("the {kind} is damaged or was altered: its checksum does not match (it claims "
                         "format {version}, newer than this version reads)",
                         kind_of(format), written_by)
                    : tr("the {kind} is damaged or was altered: its checksum does not match (it claims "
                         "format {version})",
                         kind_of(format), written_by),
                Fault::altered);
  }
  if (written_by > format.version) {
    throw Error(
        tr("the {kind} is from a newer version of War (format {version}; this one reads up to {newest})",
           kind_of(format), written_by, format.version),
        Fault::newer);
  }
  return bytes.substr(header_size, end - header_size);
}

}  // namespace war
