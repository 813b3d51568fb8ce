// cereal's portable binary archive, with every length bounded before anything is allocated.
// It is not installed, so that users of the library need no cereal.
#pragma once

#include <cereal/archives/portable_binary.hpp>
#include <sstream>
#include <string>
#include <type_traits>

#include "war/cards/pile.hpp"
#include "war/error.hpp"
#include "war/text/name.hpp"

namespace war {

/// UTF-8 takes up to four bytes a character.
inline constexpr std::size_t longest_stored_text = 4 * longest_name;

class ArchiveWriter {
 public:
  /// `Stored` is the type on disk. It is always spelt out, so that a change in memory cannot change a format.
  template <class Stored, class Value>
  void put(Value value) {
    archive_(static_cast<Stored>(value));
  }

  void put_count(std::size_t count) { put<std::uint32_t>(count); }

  void put_text(std::string_view text) {
    put_count(text.size());
    archive_(cereal::binary_data(text.data(), text.size()));
  }

  void put_pile(const Pile& pile) {
    put_count(pile.cards().size());
    for (const Card card : pile.cards()) put<std::uint8_t>(card.code());
  }

  [[nodiscard]] std::string bytes() const { return stream_.str(); }

 private:
  std::ostringstream stream_;
  cereal::PortableBinaryOutputArchive archive_{stream_,
                                               cereal::PortableBinaryOutputArchive::Options::LittleEndian()};
};

class ArchiveReader {
 public:
  explicit ArchiveReader(std::string_view bytes) : stream_(std::string{bytes}) {}

  template <class Stored>
  Stored get() {
    Stored value{};
    archive_(value);
    return value;
  }

  /// A number or an enumerator from 0 to `highest`.
  template <class Stored, class Value>
  Value get_up_to(Value highest) {
    static_assert(std::is_unsigned_v<Stored>);
    const auto value = get<Stored>();
    if (value > static_cast<std::uint64_t>(highest))
      throw Error(tr("it holds a number that is out of range"));
    return static_cast<Value>(value);
  }

  bool get_flag() { return get_up_to<std::uint8_t>(1) == 1; }
  std::size_t get_count(std::size_t most) { return get_up_to<std::uint32_t>(most); }

  std::string get_text(std::size_t longest = longest_stored_text) {
    std::string text(get_count(longest), '\0');
    archive_(cereal::binary_data(text.data(), text.size()));
    return text;
  }

  Pile get_pile() {
    Pile pile;
    for (auto left = get_count(most_cards); left > 0; --left) pile.add(card_from_code(get<std::uint8_t>()));
    return pile;
  }

  [[nodiscard]] bool at_end() { return stream_.peek() == std::istringstream::traits_type::eof(); }

 private:
  std::istringstream stream_;
  cereal::PortableBinaryInputArchive archive_{stream_};
};

/// Runs `read` on the whole of `contents`, so that only Error comes out and no byte is left unread.
template <class Read>
auto read_archive(std::string_view contents, Read read) {
  return at_place(tr("the file cannot be used"), [&] {
    try {
      ArchiveReader reader{contents};
      auto value = read(reader);
      if (!reader.at_end()) throw Error(tr("it goes on after its end"));
      return value;
    } catch (const cereal::Exception&) {
      throw Error(tr("its contents stop too soon"));
    }
  });
}

}  // namespace war
