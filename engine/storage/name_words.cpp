#include "war/storage/name_words.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <vector>

#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr const char* digits = "0123456789";

bool in_a_word(char byte) { return (byte >= 'a' && byte <= 'z') || static_cast<unsigned char>(byte) >= 0x80; }

/// Folded, with anything in brackets left out.
std::vector<std::string> words_in(std::string_view cell) {
  std::string text = folded(cell.substr(0, cell.find_first_of("([")));
  std::ranges::replace_if(
      text, [](char byte) { return !in_a_word(byte); }, ' ');
  std::istringstream stream{text};
  return {std::istream_iterator<std::string>{stream}, {}};
}

bool is_among(std::string_view word, std::string_view words) {
  return (" " + std::string{words} + " ").find(" " + std::string{word} + " ") != std::string::npos;
}

constexpr std::string_view people =
    "student students pupil pupils child children learner learners player players schuler schulerin eleve "
    "eleves "
    "alumno alumna alumnos estudiante aluno alunno elev elever leerling uczen";

}  // namespace

Heading heading_kind(std::string_view cell) {
  const std::vector<std::string> words = words_in(cell);
  std::string key;
  for (const std::string& word : words) {
    if (!is_among(word, people) && !is_among(word, "s of the de del l legal")) key += word;
  }
  if (cell.find_first_of("0123456789#") != std::string_view::npos) return Heading::other;
  if (key.empty())
    return std::ranges::any_of(words, [](const auto& word) { return is_among(word, people); })
               ? Heading::person
               : Heading::other;
  if (is_among(key, "name names nom navn namn naam nimi")) return Heading::name;
  if (is_among(
          key,
          "fullname displayname studentname pupilname childname lastfirst namelastfirst lastnamefirstname "
          "surnameforename nomprenom nometprenom nomcomplet nombrecompleto namevorname"))
    return Heading::whole_name;
  if (is_among(key,
               "first firstname firstnames fname forename forenames givenname givennames christianname "
               "studentfirstname "
               "vorname rufname prenom nombre nombres nome fornavn fornamn voornaam imie etunimi"))
    return Heading::first_name;
  if (is_among(key,
               "last lastname lname surname familyname studentlastname nachname familienname nomfamille "
               "apellido apellidos "
               "cognome sobrenome etternavn efternavn efternamn achternaam nazwisko sukunimi"))
    return Heading::last_name;
  return Heading::other;
}

std::string tidy_name(std::string_view cell) {
  if (cell.starts_with("=\"") && cell.ends_with('"') && cell.size() > 2)
    cell = cell.substr(2, cell.size() - 3);
  for (const std::string_view bullet : {"- ", "* ", "• ", "– "}) {
    if (cell.starts_with(bullet)) cell.remove_prefix(bullet.size());
  }
  if (const auto after = cell.find_first_not_of(digits);
      after > 0 && after != std::string_view::npos &&
      std::string_view{".) "}.find(cell[after]) != std::string_view::npos)
    cell.remove_prefix(after + 1);
  const auto comma = cell.find(',');
  if (comma == std::string_view::npos || comma != cell.rfind(',')) return trimmed(cell);
  const std::string last = trimmed(cell.substr(0, comma));
  const std::string first = trimmed(cell.substr(comma + 1));
  return is_among(folded(first), "jr jr. sr sr. ii iii iv") ? trimmed(cell) : trimmed(first + " " + last);
}

bool has_letters(std::string_view cell) { return std::ranges::any_of(folded(cell), in_a_word); }

bool could_be_name(std::string_view cell) {
  return has_letters(cell) && tidy_name(cell).find_first_of("0123456789@/") == std::string::npos;
}

bool is_remark(std::string_view cell) {
  if (cell.starts_with('#') || cell.starts_with("//") || cell.find(':') != std::string_view::npos)
    return true;
  // Some people are called Page, Grade or List, so the plainer words need a number or a second such word with
  // them.
  const std::vector<std::string> words = words_in(cell);
  const auto count = [&](std::string_view known) {
    return std::ranges::count_if(words, [&](const auto& word) { return is_among(word, known); });
  };
  const auto hints = count(
      "list liste lista register year grade group room term count report page school teacher klasse classe "
      "clase");
  return count("class roster total totals export exported generated printed pupils students children") > 0 ||
         hints + (cell.find_first_of(digits) != std::string_view::npos ? 1 : 0) > 1;
}

}  // namespace war
