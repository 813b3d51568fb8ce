#include "records/name_words.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "war/text/lines.hpp"
#include "war/text/name.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr std::size_t longest_cell = 500;

/// The words are folded, and have no apostrophe. "parentName" is two words, as "parent_name" is.
std::vector<std::string> words_in(std::string_view cell) {
  std::vector<std::string> words;
  std::u32string word;
  for (const char32_t point : code_points(cell) + U' ') {
    if (point == U'\'' || point == U'’' || point == U'ʼ') continue;
    const bool turns = !word.empty() && is_small_letter(word.back()) && !is_small_letter(point);
    if (!word.empty() && (turns || !is_letter(point)))
      words.push_back(folded(to_utf8(std::exchange(word, {}))));
    if (is_letter(point)) word += point;
  }
  return words;
}

bool is_among(std::string_view word, std::string_view words) {
  return (" " + std::string{words} + " ").find(" " + std::string{word} + " ") != std::string::npos;
}

std::ptrdiff_t count_among(const std::vector<std::string>& words, std::string_view known) {
  return std::ranges::count_if(words, [&](const std::string& word) { return is_among(word, known); });
}

constexpr std::string_view people =
    "student students pupil pupils child childs children learner learners player players schuler schulerin "
    "eleve eleves alumno alumna alumnos estudiante aluno alunos alunno elev leerling uczen ученик учень";
constexpr std::string_view small_words =
    "a in innen of the de del do du des and et y e i und full legal initial";
constexpr std::string_view adults =
    "parent parents guardian guardians carer mother father contact teacher teachers tutor staff aide "
    "teaching assistant ta eltern mutter vater lehrer lehrerin enseignant responsable padre madre profesor "
    "professor ouder rodzic nauczyciel";
constexpr std::string_view other_things =
    "class form group section house team school gender town city email phone user username middle note "
    "notes klasse";
constexpr std::string_view remarks =
    "class roster total totals points exported generated printed pupils students children boys girls "
    "starters";
constexpr std::string_view surnames_too =
    "list liste lista register year grade group room term count report page school klasse classe clase";

// These say which name it is, but only in a heading.
constexpr std::string_view qualifiers = "first given fore christian preferred pref last family famille";
constexpr auto name_words = std::to_array<std::pair<Heading, std::string_view>>(
    {{Heading::name,
      "name names fullname studentname nom nome nombre nombres naam navn namn nimi nev neve 姓名"},
     {Heading::family_first, "піб фио"},
     {Heading::given_name,
      "first given fore christian preferred pref firstname fname forename forenames givenname vorname "
      "rufname prenom fornavn fornamn voornaam roepnaam imie imiona etunimi jmeno имя імя ονομα"},
     {Heading::family_name,
      "last family famille lastname lname surname familyname nachname familienname apellido apellidos "
      "cognome sobrenome etternavn efternavn efternamn achternaam tussenvoegsel nazwisko sukunimi prijmeni "
      "фамилия прізвище επωνυμο"}});

Heading kind_of_word(const std::string& word) {
  for (const auto& [kind, words] : name_words) {
    if (is_among(word, words)) return kind;
  }
  return Heading::unknown;
}

/// It goes by the parts of a name that the words mention, and by their order.
Heading kind_of_name(const std::vector<std::string>& words) {
  std::vector<Heading> parts(words.size());
  std::ranges::transform(words, parts.begin(), kind_of_word);
  std::erase(parts, Heading::unknown);
  // In "Last name", the second word is no part of its own. In "Name, Vorname", the first is the other half.
  if (count_among(words, qualifiers) > 0) std::erase(parts, Heading::name);
  if (parts.empty()) return Heading::person;
  if (parts.front() == parts.back()) return parts.front();
  const bool family_leads = parts.front() == Heading::family_name || parts.back() == Heading::given_name;
  return family_leads ? Heading::family_first : Heading::given_first;
}

/// A short number may end a name, as in "Sam Lee 2". Any other begins a date or an address.
std::size_t end_of_name(const std::string& text) {
  constexpr std::size_t longest_number = 2;
  std::size_t end = std::min({text.find_first_of("([{<"), text.find(" - "), text.size()});
  if (const std::size_t at = text.find('@', 1); at < end) end = text.rfind(' ', at) + 1;
  for (std::size_t space = text.find(' '); space < end; space = text.find(' ', space + 1)) {
    const std::string rest = trimmed(text.substr(space, end - space));
    if (rest.find_first_of(decimal_digits) == 0 && rest.size() > longest_number) return space;
  }
  return end;
}

}  // namespace

bool has_any_of(std::string_view cell, std::string_view signs) {
  return cell.find_first_of(signs) != std::string_view::npos;
}

bool is_plain_heading(std::string_view cell) {
  std::vector<std::string> words = words_in(cell);
  std::erase_if(words, [](const std::string& word) { return is_among(word, small_words); });
  const auto tells = [](const auto& word) {
    return is_among(word, people) || kind_of_word(word) != Heading::unknown;
  };
  return !words.empty() && std::ranges::all_of(words, tells) && !has_any_of(cell, "#0123456789");
}

Heading heading_kind(std::string_view cell) {
  const std::vector<std::string> words = words_in(cell.substr(0, longest_cell));
  if (words.empty() || has_any_of(cell, "@")) return Heading::unknown;
  if (count_among(words, adults) > 0) return Heading::adult;
  const auto noun = std::ranges::find_if(words, [](const auto& word) {
    return kind_of_word(word) != Heading::unknown && !is_among(word, qualifiers);
  });
  if (noun != words.end() && noun != words.begin() && is_among(*std::prev(noun), other_things))
    return Heading::other;
  if (noun != words.end() || is_plain_heading(cell)) return kind_of_name(words);
  if (count_among(words, "id") > 0 || cell.ends_with('#')) return Heading::id;
  if (count_among(words, other_things) > 0) return Heading::other;
  return is_among(words.back(), "no nr number nummer numero upn adno") ? Heading::id : Heading::unknown;
}

std::string name_in(std::string_view cell) {
  // A spreadsheet may write text as a formula.
  if (cell.starts_with("=\"")) cell.remove_prefix(1);
  const std::size_t digits = std::min(cell.find_first_not_of(decimal_digits), cell.size());
  if (digits > 0 && has_any_of(cell.substr(digits, 1), ".):- ")) cell.remove_prefix(digits + 1);
  std::u32string points = code_points(cell.substr(0, longest_cell));
  points.erase(0, points.find_first_not_of(U" -–—*•◦▪■●·\uF0B7"));
  const std::string text = to_utf8(points);
  std::string name = unquoted(text.substr(0, end_of_name(text)));
  name.erase(name.find_last_not_of(" ,;") + 1);
  return name;
}

bool has_several_words(std::string_view cell) { return has_any_of(name_in(cell), " "); }

bool could_be_name(std::string_view cell) {
  const std::u32string name = code_points(name_in(cell));
  // A child may go by an emoji.
  return std::ranges::any_of(name, [](char32_t point) { return is_letter(point) || is_wide(point); }) &&
         name.find(U"//") == std::u32string::npos && folded(cell) != "n/a" && name.size() <= 3 * longest_name;
}

bool looks_like_name(std::string_view cell) {
  const std::u32string name = code_points(name_in(cell));
  const auto is_capital = [](char32_t point) { return is_letter(point) && !is_small_letter(point); };
  return could_be_name(cell) && !has_any_of(name_in(cell), decimal_digits) &&
         (name.size() > 1 || is_wide(name.front())) && std::ranges::any_of(name, is_capital);
}

bool is_remark(std::string_view cell) {
  if (cell.starts_with('#') || cell.starts_with("```") || has_any_of(name_in(cell), ":")) return true;
  const std::vector<std::string> words = words_in(name_in(cell));
  // Some people are called Page, Grade or List, so those words need a number or a second such word with them.
  constexpr std::size_t longest_year = 4;
  const std::string_view last = cell.substr(cell.rfind(' ') + 1);
  const bool is_numbered = (last.size() <= longest_year && last.find_first_of(decimal_digits) == 0) ||
                           (words.size() == 1 && has_any_of(cell, decimal_digits));
  return count_among(words, remarks) > 0 || count_among(words, surnames_too) + (is_numbered ? 1 : 0) > 1;
}

bool is_title(std::string_view word) {
  return is_among(folded(word), "mr mrs ms miss master dr herr frau mme mlle sra juf meester");
}

bool names_an_adult(std::string_view cell) {
  const std::vector<std::string> words = words_in(cell);
  const std::size_t aside = std::min({cell.find_first_of("(["), cell.find(" - "), cell.size()});
  return (words.size() > 1 && std::any_of(words.begin(), words.end() - 1, is_title)) ||
         count_among(words_in(cell.substr(aside)), adults) > 0;
}

bool heads_adults(std::string_view cell) {
  const std::vector<std::string> words = words_in(cell);
  return !words.empty() && words.front().size() > 3 && count_among(words, adults) == std::ssize(words);
}

bool is_dummy(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  return words.size() == 2 && count_among(words, people) == 1 && count_among(words, "test demo sample") == 1;
}

}  // namespace war
